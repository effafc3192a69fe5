"""Finds the modules of a package, so that adding a game means adding files and editing none."""

import importlib
import pkgutil


def module_names(package: str) -> list[str]:
    path = importlib.import_module(package).__path__
    return sorted(f"{package}.{module.name}" for module in pkgutil.iter_modules(path))


def import_all(package: str) -> None:
    for name in module_names(package):
        importlib.import_module(name)
