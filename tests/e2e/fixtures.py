# SPDX-License-Identifier: GPL-3.0-or-later
"""Parts of the campaign files that tests start from."""


def faction(number: int, army: str, *units: tuple[str, int, int]) -> dict[str, object]:
    """A faction with one army, of a company for each (name, quality, strength)."""
    figures = {"type": "formation", "echelon": "company", "speed": 2, "range": 2}
    roster = [
        {**figures, "name": name, "quality": quality, "strength": full, "full_strength": full}
        for name, quality, full in units
    ]
    return {"id": number, "name": f"{army} Folk", "armies": [{"name": army, "units": roster}]}
