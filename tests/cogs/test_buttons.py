"""Buttons on old messages must keep working, so the shapes of their ids are pinned here."""

import pytest

from bot.ui import ids
from tests.support.server import buttons

SHAPES = {
    "lobby:1f:7:join": ids.Lobby(match_id=31, revision=7, action="join"),
    "move:1f:12:tag:3": ids.Move(match_id=31, steps=12, action="tag:3"),
    "auto:1f:10": ids.AutoRoll(match_id=31, seats=10),
    "hint:1f:12": ids.Hint(match_id=31, steps=12),
    "details:1f": ids.Details(match_id=31),
    "log:1f:10": ids.LogPage(match_id=31, page=10),
    "resign:1f": ids.Resign(match_id=31),
    "call-off:1f": ids.CallOff(match_id=31),
    "cancel:1f:-1": ids.CancelFixture(match_id=31, through=-1),
    "rematch:1f": ids.Rematch(match_id=31),
    "review:1f": ids.Review(match_id=31),
    "next:1f:12": ids.NextGame(match_id=31, steps=12),
    "game-review:1f:10": ids.GameReview(match_id=31, game=10),
    "game-record:1f:10": ids.GameRecord(match_id=31, game=10),
    "seat-review:1f:0:3": ids.SeatReview(match_id=31, game=0, seat=3),
    "share:1f:2": ids.ShareReview(match_id=31, game=2),
    "record:1f": ids.Record(match_id=31),
    "rumble-open": ids.RumbleOpen(),
    "rumble-rules": ids.RumbleRules(),
    "rumble:1f:7:join": ids.RumbleSignUp(match_id=31, revision=7, action="join"),
    "rumble-move:1f:12:slam": ids.RumbleMove(match_id=31, steps=12, move="slam"),
    "rumble-rematch:1f": ids.RumbleRematch(match_id=31),
    "rumble-review:1f:1": ids.RumbleReview(match_id=31, final=1),
    "cheer:1f:1": ids.Cheer(match_id=31, page=1),
    "cheer-for:1f:29": ids.CheerFor(match_id=31, seat=29),
    "tournament:10:start": ids.Tournament(number=10, action="start"),
    "leaders::wins:2026-12:-1": ids.Leaders(game="", by="wins", period="2026-12", page=-1),
    "history:123:10": ids.History(user_id=123, page=10),
    "achievements:123": ids.Achievements(user_id=123),
    "moderate:123:2:void:1f": ids.Moderate(user_id=123, page=2, action="void", match_id=31),
    "menu:kite:house:123:-1:0": ids.Menu(game="kite", rules="house", opponent=123, target=-1),
    "start:kite:classic:easy:3:0": ids.Start(game="kite", rules="classic", against="easy", target=3),
    "private:wrestling:house::3:0:teams": ids.Private("wrestling", "house", "", target=3, doubling=0, mode="teams"),
    "take-offer:1f": ids.TakeOffer(match_id=31),
    "withdraw-offer:1f": ids.WithdrawOffer(match_id=31),
    "notify": ids.NotifyMe(),
    "stop-notifying": ids.StopNotifying(),
    "blocks:2": ids.BlockList(page=2),
    "unblock:-123:2": ids.Unblock(user_id=-123, page=2),
    "call-back:1f": ids.CallBack(match_id=31),
    "matches:2": ids.MatchList(page=2),
    "my-profile": ids.PersonalProfile(),
    "my-history": ids.PersonalHistory(),
    "my-page:2": ids.PersonalPage(page=2),
    "my-game:kite": ids.PersonalGame(game="kite"),
    "statistics:123:kite": ids.Statistics(user_id=123, game="kite"),
    "trophies:123": ids.Trophies(user_id=123),
    "help:events": ids.HelpTopic(topic="events"),
    "rules:kite": ids.HowToPlay(game="kite"),
    "settings:options": ids.Settings(page="options"),
    "season:end:2": ids.Season(action="end", number=2),
    "season-leaders:2::wins:all:1": ids.SeasonLeaders(season=2, game="", by="wins", period="all", page=1),
    "reset:ask": ids.Reset(stage="ask"),
    "forget": ids.Forget(),
    "answer:arena schedule:Fri|=1200||": ids.Answer(command="arena schedule", options="Fri|=1200||"),
    "dismiss": ids.Dismiss(),
    "career:sam:1": ids.Career(opponent="sam", in_place=1),
    "ladder": ids.Ladder(),
    "fight:2026-12-28": ids.Fight(opponent="2026-12-28"),
    "career-share:tom": ids.ShareWin(opponent="tom"),
    "locker:mask": ids.Locker(category="mask"),
    "wear:mask:tiger": ids.Wear(category="mask", item="tiger"),
}


@pytest.mark.parametrize(("text", "button"), SHAPES.items(), ids=SHAPES)
def test_an_id_is_written_and_read_as_it_was_released(text, button):
    kind, _, arguments = text.partition(":")
    assert ids.KINDS[kind].parse(arguments) == button
    assert str(button) == text


def test_a_menu_from_before_paces_starts_a_match_at_the_normal_one():
    assert ids.Menu.parse("kite:house:123:-1") == ids.Menu("kite", "house", 123, -1, turn_seconds=0)
    assert ids.Start.parse("kite:classic:easy:3") == ids.Start("kite", "classic", "easy", 3, turn_seconds=0)


@pytest.mark.parametrize("arguments", ["", "1f", "xyz:1:roll", "1f:one:roll", f"{2**63:x}:1:roll"])
def test_a_malformed_id_is_no_id(arguments):
    with pytest.raises(ValueError):
        ids.Move.parse(arguments)


async def test_every_kind_of_button_has_a_handler(server):
    assert server.bot.buttons.keys() == ids.KINDS.keys()


async def test_the_ids_that_boards_carry(server):
    def shown(message=None):
        [(match_id,)] = server.sql("SELECT match_id FROM live UNION SELECT match_id FROM matches")
        return [button.custom_id.replace(f"{match_id:x}", "M") for button in buttons(message or server.board())]

    host = server.players[0]
    await server.slash(host, "wrestle start", mode="teams")
    actions = ("join", "leave", "start", "add", "level", "series", "sides", "rules")
    assert shown() == [*(f"lobby:M:1:{action}" for action in actions), "rules:wrestling"]
    server.load_dice(90, 5, 1)
    await server.press(host, "Add computer")
    await server.press(host, "Start")
    assert shown() == ["move:M:2:roll", "details:M", "auto:M:0"]
    await server.press(host, "Attack")
    assert shown()[:2] == ["move:M:3:sleeper", "move:M:3:slam"]
    assert shown()[-1] == "hint:M:3"
    assert shown((await server.slash(host, "match resign")).response.message) == ["resign:M", "dismiss"]
    await server.resign(host)
    assert shown() == ["rematch:M", "review:M", "record:M", "details:M"]
    await server.slash(host, "tournament start", game="kite")
    assert shown() == ["tournament:1:join", "tournament:1:leave", "tournament:1:start"]
