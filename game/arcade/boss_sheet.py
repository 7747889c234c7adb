"""The boss screen's spreadsheet: a dull budget whose totals add up."""

from string import ascii_uppercase

from game.core.random import Random

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SECTIONS = {
    "People": {"Salaries": 184_000, "Payroll tax": 25_400, "Benefits": 17_900, "Training": 3_100},
    "Premises": {"Rent": 31_500, "Utilities": 4_200, "Cleaning": 1_750, "Maintenance": 2_300},
    "Technology": {"Licences": 12_800, "Hosting": 9_400, "Hardware": 5_600, "Telephony": 1_450},
    "Sales": {"Advertising": 14_200, "Events": 6_900, "Travel": 7_300, "Printing": 880},
    "Administration": {"Audit": 4_700, "Legal": 3_900, "Insurance": 2_650, "Bank fees": 610},
}
_COLUMNS = 22
_ROWS = 70


def rows() -> list[tuple[str, str, list[int]]]:
    """Each row's class, its name, and its twelve months followed by their total."""
    random = Random(1)
    table: list[tuple[str, str, list[int]]] = []
    for section, lines in _SECTIONS.items():
        table.append(("section", section, []))
        for name, usual in lines.items():
            months = [usual * (940 + random.below(120)) // 1000 for _ in _MONTHS]
            table.append(("item", name, [*months, sum(months)]))
        table.append(("total", f"Total {section.lower()}", _sums(table[-len(lines) :])))
    totals = [row for row in table if row[0] == "total"]
    return [*table, ("blank", "", []), ("total", "Operating costs", _sums(totals))]


def _sums(table: list[tuple[str, str, list[int]]]) -> list[int]:
    return [sum(column) for column in zip(*(numbers for _, _, numbers in table), strict=True)]


def table_html() -> str:
    lines = [("head", ["Cost centre", *_MONTHS, "Year"])]
    lines += [(kind, [name, *map("{:,}".format, numbers)]) for kind, name, numbers in rows()]
    lines += [("blank", [])] * (_ROWS - len(lines))
    letters = "".join(f'<th scope="col">{letter}</th>' for letter in ascii_uppercase[:_COLUMNS])
    body = "".join(
        f'<tr class="{kind}"><th scope="row">{number}</th>'
        + "".join(f"<td>{cell}</td>" for cell in cells + [""] * (_COLUMNS - len(cells)))
        + "</tr>"
        for number, (kind, cells) in enumerate(lines, 1)
    )
    return f"<thead><tr><td></td>{letters}</tr></thead><tbody>{body}</tbody>"
