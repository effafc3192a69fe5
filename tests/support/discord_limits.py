"""Discord's documented limits, which simcord checks only in part."""

import re


def check_screen(screen):
    assert len(screen.content) <= 2000
    assert screen.content or screen.embed
    if embed := screen.embed:
        footer = embed.get("footer", {}).get("text", "")
        assert 0 < len(embed["title"]) <= 256
        assert len(embed["description"]) <= 4096
        assert len(footer) <= 2048
        assert len(embed["fields"]) <= 25
        assert all(0 < len(field["name"]) <= 256 and 0 < len(field["value"]) <= 1024 for field in embed["fields"])
        fields = "".join(field["name"] + field["value"] for field in embed["fields"])
        assert len(embed["title"] + embed["description"] + footer + fields) <= 6000
    assert len(screen.rows) <= 5
    assert all(1 <= len(row) <= 5 for row in screen.rows)
    buttons = [button for row in screen.rows for button in row]
    assert all(0 < len(button.label) <= 80 and len(str(button.custom_id)) <= 100 for button in buttons)
    assert len({button.custom_id for button in buttons}) == len(buttons)
    assert not screen.attachment or len(screen.attachment.description or "") <= 1024


def check_command(payload):
    """Returns the characters that count towards the limit of 8,000."""
    if payload.get("type") == 2 and "description" not in payload:  # a context menu
        assert 1 <= len(payload["name"]) <= 32
        return len(payload["name"])
    assert re.fullmatch("[a-z0-9_-]{1,32}", payload["name"])
    assert 1 <= len(payload["description"]) <= 100
    assert not {"…", "{"} & set(payload["description"])
    options, choices = payload.get("options", []), payload.get("choices", [])
    assert len(options) <= 25
    assert len(choices) <= 25
    assert all(1 <= len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100 for choice in choices)
    size = len(payload["name"] + payload["description"]) + sum(map(check_command, options))
    size += sum(len(choice["name"] + str(choice["value"])) for choice in choices)
    assert size <= 8000
    return size
