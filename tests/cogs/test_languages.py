"""/settings language, and the commands in every language. tests/wire/test_languages.py has who is shown which."""

import logging

import pytest

from bot.delivery import registration
from bot.locales import ENGLISH, citations, extract, faults, nearest, speaking
from bot.ui.menus import help as help_pages
from tests.harness.discord_limits import check_command, check_distinct
from tests.support.languages import LANGUAGES, only_catalogues, reading_in, said, template
from tests.support.server import labels, private

pytestmark = pytest.mark.translated


def named(payloads):
    """The context and the payload of each slash command and option."""
    for each in payloads:
        if "description" in each:
            yield citations.COMMAND if each["type"] in (1, 2) else citations.OPTION, each
            yield from named(each.get("options", ()))


async def test_the_commands_are_translated_and_within_discords_rules(server, caplog):
    commands = await registration.payloads(server.bot.tree, None)
    assert [record.message for record in caplog.records if record.name == registration.log.name] == []
    assert all(map(check_command, commands))
    check_distinct(commands)
    [play] = [each for each in commands if each["name"] == "play"]
    assert {nearest(locale) for locale in play["description_localizations"]} == set(LANGUAGES)
    assert play["name_localizations"]["es-419"] == play["name_localizations"]["es-ES"] == "jugar"


async def test_the_catalogues_name_exactly_the_commands_and_options_that_exist(server):
    commands = await registration.payloads(server.bot.tree, None)
    names = {(context, each["name"]) for context, each in named(commands)}
    assert {(message.context, message.id) for message in template() if message.context} == names
    cited = {name for message in template() for text in faults.forms(message.id) for name in citations.names(text)}
    assert cited - names == set()


async def test_a_name_or_description_that_discord_would_turn_down_stays_in_english(server, tmp_path, caplog):
    catalog = extract.updated(extract.read(file := tmp_path / "fr.po"), template())
    wrong = {"play": "jouer", "help": "jouer", "daily": "puzzle", "history": "mon passé", "profile": "profil"}
    for name, translation in wrong.items():
        catalog.get(name, citations.COMMAND).string = translation
    catalog.get("opponent", citations.OPTION).string = "computer"
    catalog.get("The games, and how to start one").string = "x" * 101
    catalog.get("Challenge to a game").string = "x" * 33
    file.write_bytes(extract.written(catalog))
    with only_catalogues(tmp_path), caplog.at_level(logging.WARNING):
        commands = await registration.payloads(server.bot.tree, None)
    assert all(map(check_command, commands))
    assert [each["name_localizations"] for _, each in named(commands) if each.get("name_localizations")] == [
        {"fr": "profil"}
    ]
    assert "keeps its English name" in caplog.text


async def test_a_servers_language_is_kept_apart_survives_a_restart_and_can_be_undone(server):
    async def join_button():
        await server.slash(server.moderator, "box start")
        label = labels(server.board())[0]
        await server.slash(server.moderator, "match cancel")
        return label

    assert "**Deutsch**" in private(await server.slash(server.moderator, "settings", language="de"))
    await server.slash(server.moderator, "settings", odds=False)
    await server.restart()
    assert await join_button() == said("de", "Join")
    assert server.bot.sender.language(server.guild.id + 1) == ENGLISH
    assert "**Same as the server**" in private(await server.slash(server.moderator, "settings", language="auto"))
    assert await join_button() == "Join"


async def test_a_reader_types_days_and_cities_in_their_language(server, monkeypatch):
    reading_in(monkeypatch, "ru")
    assert "Europe/Moscow" in private(await server.slash(server.moderator, "settings", timezone="Москва"))
    assert "20:00" in private(await server.slash(server.moderator, "arena schedule", day="пт", time="в 20:00"))
    await server.slash(server.moderator, "tournament start", game="kite", at="в пятницу в 20:00")
    assert "It starts on" in server.board().content


def test_help_cites_the_pro_option_as_its_reader_can_type_it():
    with speaking("de", to_one=True):
        assert "`regeln:Profi`" in help_pages.page(help_pages.GAMES, {}).content
