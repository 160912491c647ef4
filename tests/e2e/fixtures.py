# SPDX-License-Identifier: GPL-3.0-or-later
"""Parts of the files that tests start from."""


def actor(name: str, level: int) -> dict[str, object]:
    """A creature as Foundry exports it."""
    return {
        "name": f"Test {name}",
        "type": "npc",
        "system": {
            "details": {"level": {"value": level}},
            "attributes": {"hp": {"max": 15 * level}, "ac": {"value": 18 + level}},
            "perception": {"mod": 8 + level},
            "saves": {save: {"value": 14} for save in ("fortitude", "reflex", "will")},
        },
    }


def faction(number: int, army: str, *units: tuple[str, int, int]) -> dict[str, object]:
    """A faction with one army, of a company for each (name, quality, strength)."""
    figures = {"type": "formation", "echelon": "company", "speed": 2, "range": 2}
    roster = [
        {**figures, "name": name, "quality": quality, "strength": full, "full_strength": full}
        for name, quality, full in units
    ]
    return {"id": number, "name": f"{army} Folk", "armies": [{"name": army, "units": roster}]}
