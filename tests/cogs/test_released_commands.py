import json
from pathlib import Path

import pytest


def check_kept(old, new):
    assert (new["type"], new.get("required")) == (old["type"], old.get("required"))
    assert {choice["value"] for choice in old.get("choices", ())} <= {each["value"] for each in new.get("choices", ())}
    options = {option["name"]: option for option in new.get("options", ())}
    for option in old.get("options", ()):
        check_kept(option, options.pop(option["name"]))
    assert not any(option.get("required") for option in options.values())


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.parent.glob("released/*/commands.jsonl")), ids=lambda path: path.parent.name
)
async def test_every_released_command_option_and_choice_is_still_there(server, file):
    commands = {command.name: command.to_dict(server.bot.tree) for command in server.bot.tree.get_commands()}
    for old in map(json.loads, file.read_text().splitlines()):
        check_kept(old, commands[old["name"]])
