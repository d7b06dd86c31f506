"""One mistake gives one message, with its file, line, column, cause and remedy."""

import re

import pytest

from support import MILL, changed, explain, run, write

LOCATED = re.compile(r"(?m)^(.+?):(\d+):(\d+): ")

# What is replaced, with what, and what the message must say. The fault is on the line changed.
MISTAKES = [
    ("summary:", "sumary:", 'Unknown key "sumary".', 'Did you mean "summary"?'),
    ("title: The Old", "titel: The Old", 'Did you mean "title"?'),
    ("    strip:", "    stirp:", 'Did you mean "strip"?'),
    ("wh40k-11e", "wh40k-10e", 'Did you mean "wh40k-11e"?'),
    ("edge: top", "edge: tpo", 'Did you mean "top"?'),
    ("terrain: Mill", "terrain: Mil", 'There is no terrain "Mil".', 'Did you mean "Mill"?'),
    ("twin: West orchard", "twin: East orchard", "twin or mirror of itself"),
    ("    side: Attacker\n    strip", "    side: Atacker\n    strip", 'Did you mean "Attacker"?'),
    (
        "        oc: 2",
        "        keywords: [Battleshoked]\n        oc: 2",
        'Did you mean "Battle-shocked"?',
    ),
    ("objective held", "objective hled", 'Did you mean "objective held"?'),
    ("    kind: ruin", "\tkind: ruin", "indented with a tab"),
    ("[12, 27]", "[7,5, 12]", "the commas here make 3", "[7.5, 12]"),
    ("radius: 3.5", "radius: 3,5", 'The comma before "5"'),
    ("rotate: 30", "rotate: 1,000", "decimals or thousands"),
    ("The Old Mill", "The Old Mill #2", 'cuts this text short to "The Old Mill"'),
    ("The Old Mill", "Round 2: The Mill", "a colon in it but no quotes"),
    ("Units inside the **Mill**", "**Mill** units", "single quotes"),
    ("The Old Mill", '"C:\\Users\\me"', "backslash"),
    ("The Old Mill", '"Red \\e[31m"', "control character"),
    ("The Old Mill", "Page\x0cbreak", "invisible control character"),
    ("The Old Mill", "{{ x }}", "key must be a word"),
    ("The Old Mill", "!python/object x", "YAML tag"),
    ("table: 60 x 44", "Title: Again\ntable: 60 x 44", "on line 1 and on line 4"),
    ("base: 32mm", "base: 32", 'The size "32" has no unit.'),
    ("depth: 12", "depth: .inf", "not a finite number"),
    ("depth: 12", "depth: .nan", "not a finite number"),
    ("depth: 12", "depth: 1e999", "not a finite number"),
    ("depth: 12", "depth: 12 cubits", "not a unit of length"),
    ("depth: 12", "depth:12", "no space after its colon"),
    ("depth: 12", "depth: -12", "more than zero"),
    ("60 x 44", "6 x 4", "for feet"),
    ("[12, 27]", "[12, 47]", 'off the table: 3" past the bottom edge'),
    ("at: [30, 22]", "at: [58, 22]", '"Mill" is off the table'),
    ("[26, 16]", "[26, 0.3]", "model 7 of Mob is off the table"),
    ("[28, 24]", "[26.5, 24]", "model 2 of Squad overlaps model 1 of Squad"),
    (
        "rect: {at: [45, 16], size: 6 x 2}",
        "polygon: [[0, 0], [9, 9], [9, 0], [0, 9]]",
        "crosses itself near",
    ),
    ("name: Fence", "name: mill", 'name "mill" is already used on line 14'),
    (
        "    objective: The Mill",
        "    expect: {holder: Defender, totals: {Attacker: 1}}\n    objective: The Mill",
        "the engine finds Attacker",
    ),
    ("length: 5", "id: ../../outside\nlength: 5", "cannot be part of an address"),
    ("length: 5", "pack: missing\nlength: 5", 'There is no pack "missing"'),
    ("length: 5", "kind: pakc\nlength: 5", 'Did you mean "pack"?'),
    ("length: 5", "provenance: {Mil: unknown}\nlength: 5", 'Did you mean "Mill"?'),
    ("length: 5", "credits: ['javascript:alert(1)']\nlength: 5", "not a web address"),
    ("vp: 5", "vp: 5, if: {The Mill: }", "compared with nothing"),
    ("vp: 5", "vp: 5, from turn: 9", "over before this turn"),
    ("vp: 5", "vp: 5, name: First, unless: First", "an award that players claim"),
    ("vp: 5", "vp: 5, text: Roll, then move, then stop", 'The comma before "then move"'),
    ("radius: 3.5", "diameter: 7", 'Did you mean "radius"?'),
    ("The Old Mill", "The Old Mill   #2", "cuts this text short"),
    ("vp: 5", "vp: value", '"The Mill" has no value'),
]


def one_fault(result):
    assert result.exit_code == 1, result.output
    ((path, line, _),) = LOCATED.findall(result.stderr)
    return path, int(line)


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize("case", MISTAKES, ids=lambda case: case[1])
def test_a_mistake(tmp_path, case):
    old, new, *said = case
    write(tmp_path / "m.yaml", changed(MILL, old, new))
    result = run("check", "m.yaml", cwd=tmp_path)
    assert one_fault(result) == ("m.yaml", line_of(MILL, old))
    for words in said:
        assert words in result.stderr


def test_the_whole_message(tmp_path):
    write(tmp_path / "m.yaml", changed(MILL, "terrain: Mill", "terrain: Mil"))
    assert run("explain", "m.yaml", cwd=tmp_path).stderr == (
        'm.yaml:29:14: There is no terrain "Mil".\n'
        "        terrain: Mil\n"
        "                 ^\n"
        '  Did you mean "Mill"?\n'
    )


@pytest.mark.parametrize(
    ("data", "line", "said"),
    [
        (b"", 1, "The file is empty."),
        (b"# Nothing yet\n", 1, "The file is empty."),
        (b"Just some notes", 1, "does not start with keys"),
        (b"title: A\n---\ntitle: B\n", 3, "several documents"),
        (changed(MILL, "A mill", "Un château").encode("cp1252"), 3, "encoding is not UTF-8"),
        (MILL.encode("utf-16-le"), 1, "encoding is not UTF-8"),
        (b"title: A\nsystem: voidsiege\n", 1, 'missing "table"'),
    ],
)
def test_a_file_that_cannot_be_read(tmp_path, data, line, said):
    result = run("check", write(tmp_path / "m.yaml", data))
    assert one_fault(result)[1] == line
    assert said in result.stderr


def test_faults_of_every_stage_and_file_come_in_one_run(club):
    text = MILL
    for old, new in (
        ("summary:", "sumary:"),
        ("depth: 12", "depth: deep"),
        ("[12, 27]", "[12, 47]"),
        ("[28, 24]", "[26, 24]"),
    ):
        text = changed(text, old, new)
    write(club / "missions/old-mill.yaml", text)
    write(club / "missions/other.yaml", changed(MILL, "terrain: Mill", "terrain: Barn"))
    assert len(LOCATED.findall(run("check", cwd=club).stderr)) == 5


USERS = "title: User\npack: ours\n"
PACK = "kind: pack\ntitle: Ours\nsystem: voidsiege\ntable: 48 x 48\n"
BLOCK = "# Lesson\n\n!!! note\n\n    ```example\n    title: T\n    system: voidsiege\n    objectives: [{name: M, marker: [9, 9]}]\n    units: [{name: U, side: Attacker, base: 25mm, models: [[9, 9]]}]\n    ```\n"
ELSEWHERE = [
    ({"missions/c.yaml": "name: C\nmeets: Mondays\nlinks: []"}, 1, 'Add "kind: club".'),
    ({"missions/ours.yaml": PACK.replace("pack", "pak"), "missions/a.yaml": USERS}, 1, '"pack"?'),
    ({"missions/a.yaml": "title: A\npak: ours", "missions/ours.yaml": PACK}, 2, '"pack"?'),
    (
        {
            "missions/a.yaml": USERS + "rules: Fog",
            "missions/ours.yaml": PACK + "shared rules: {name: Fog, text: Range X.}",
        },
        3,
        "a number for its X",
    ),
    (
        {
            "missions/a.yaml": USERS + "summary: See the\n  marker #2 now",
            "missions/ours.yaml": PACK,
        },
        4,
        "cuts this text short",
    ),
    (
        {
            "missions/a.yaml": USERS
            + "grid: 2 x 2\nobjectives: {name: A1, marker: [9, 9]}\nexamples: {title: T, facts: {A1: Attacker}}",
            "missions/ours.yaml": PACK,
        },
        5,
        "more than one of",
    ),
    (
        {
            "content/lesson.md": "<div>\n```example\ntitle: T\nsytem: voidsiege\nfacts: {}\n```\n</div>\n<!--\n```example\nx\n```\n-->"
        },
        4,
        '"system"?',
    ),
    (
        {
            "missions/ours.yaml": PACK + "lenght: 4\n",
            "missions/a.yaml": USERS,
            "missions/b.yaml": USERS,
        },
        5,
        'Did you mean "length"?',
    ),
    (
        {
            "missions/ours.yaml": PACK + "objectives: [{name: M, marker: [99, 1]}]\n",
            "missions/a.yaml": USERS,
            "missions/b.yaml": USERS,
        },
        5,
        "off the table",
    ),
    (
        {"missions/ours.yaml": PACK + "roll: {1-6: usr}\n", "missions/user.yaml": USERS},
        5,
        'Did you mean "user"?',
    ),
    (
        {
            "missions/game.yaml": "kind: system\ntitle: G\nobjectives:\n  term: T\n  counts: modles\n  area: wholly\n",
            "missions/a.yaml": "title: A\nsystem: game\ntable: 48 x 48",
        },
        5,
        'Did you mean "models"?',
    ),
    (
        {"missions/c.yaml": "kind: club\nname: C\nmissions: [old-mil]\n"},
        3,
        'Did you mean "old-mill"?',
    ),
    (
        {
            "missions/c.yaml": "kind: club\nname: C\nevents: [opn]\n",
            "missions/open.yaml": "kind: event\ntitle: E\nrounds: [old-mill]",
        },
        3,
        'Did you mean "open"?',
    ),
    (
        {
            "missions/e.yaml": "kind: event\ntitle: E\nclub: ourz\nrounds: [old-mill]",
            "missions/ours.yaml": "kind: club\nname: C",
        },
        3,
        'Did you mean "ours"?',
    ),
    (
        {"missions/e.yaml": "kind: event\ntitle: E\nrounds:\n  - mission: old-mll\n"},
        4,
        'Did you mean "old-mill"?',
    ),
    (
        {"missions/c.yaml": "kind: club\nname: C\nlogo: ../../secret.png\n", "../secret.png": "x"},
        3,
        "outside the site's folder",
    ),
    ({"missions/z.yaml": "id: Old Mill\n" + MILL}, 1, "already belongs to missions/old-mill.yaml"),
    ({"missions/z.yaml": "former ids: [old-mill]\n" + MILL}, 1, "already belongs to"),
    (
        {
            "missions/old-mill.yaml": "tilte: x\n" + MILL,
            "missions/c.yaml": "kind: club\nname: C\nmissions: [old-mill]\n",
        },
        1,
        "Unknown key",
    ),
    (
        {"content/lesson.md": BLOCK.replace("side: Attacker", "side: Attaker")},
        9,
        'Did you mean "Attacker"?',
    ),
    ({"content/lesson.md": BLOCK.replace("title: T", "title: T: U")}, 6, "colon"),
    (
        {
            "mkdocs.yml": "site_name: S\ndocs_dir: content\ntheme: material\nplugins:\n  - missionbook:\n      font: x\n"
        },
        6,
        'Did you mean "fonts"?',
    ),
    ({"mkdocs.yml": "site_name: S\ndocs_dir: content\n\ttheme: material\n"}, 3, "tab"),
]


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize(("files", "line", "said"), ELSEWHERE)
def test_a_mistake_in_another_kind_of_file(club, command, files, line, said):
    for name, text in files.items():
        write(club / name, text)
    result = run(command, cwd=club)
    assert one_fault(result) == (next(iter(files)), line)
    assert said in result.stderr


def test_a_club_file_can_be_checked_by_name(club):
    write(club / "missions/c.yaml", "kind: club\nname: C\nmissions: [old-mil]\n")
    assert one_fault(run("check", "missions/c.yaml", cwd=club)) == ("missions/c.yaml", 3)


def test_a_faulty_pack_stops_only_the_missions_that_need_it(club):
    write(club / "missions/ours.yaml", PACK + "lenght: 4\nshared rules: [{name: Fog, text: x}]")
    assert len(explain(club / "missions/old-mill.yaml")["examples"]) == 1
    user = write(
        club / "missions/a.yaml", "title: A\nsystem: voidsiege\ntable: 48 x 48\nrules: Fog"
    )
    assert one_fault(run("explain", user, cwd=club)) == ("missions/ours.yaml", 5)


def test_a_folder_of_pages_can_be_checked(club):
    write(club / "content/lesson.md", BLOCK.replace("side: Attacker", "side: Attaker"))
    assert one_fault(run("check", "content", cwd=club)) == ("content/lesson.md", 9)


def test_github_annotations(club, monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    write(club / "missions/a,b.yaml", changed(MILL, "terrain: Mill", "terrain: 100%"))
    said = run("check", "--format", "github", cwd=club).stdout
    assert '::error file=missions/a%2Cb.yaml,line=29,col=14::There is no terrain "100%25".' in said


@pytest.mark.parametrize(
    "arguments",
    [
        ["frobnicate"],
        ["explain"],
        ["explain", "none.yaml"],
        ["build"],
        ["map", __file__, "-o", "a.gif"],
    ],
)
def test_wrong_usage_exits_2(tmp_path, arguments):
    assert run(*arguments, cwd=tmp_path).exit_code == 2
