"""The openers. Pictures are read by `Shape.drawn`; each opener can also be built in a mirror."""

from typing import NamedTuple

_MIRROR = str.maketrans("JLSZ", "LJZS")


class Stage(NamedTuple):
    """One bag's work: a shape to build in any of some `ways`, or else a named goal."""

    task: str
    """What the player is told."""
    ways: tuple[str, ...] = ()
    goal: str = ""
    pieces: int = 0
    """How many the named goal may take."""


class Opener(NamedTuple):
    key: str
    name: str
    about: str
    stages: tuple[Stage, ...]
    sign: str = ""
    """What any version of it has, however it was stacked: `#` filled, `.` empty, `?` either."""
    mirrored: bool = False

    def mirror(self) -> "Opener":
        stages = [stage._replace(ways=tuple(map(_mirror, stage.ways))) for stage in self.stages]
        return self._replace(
            stages=tuple(stages), sign=_mirror(self.sign), mirrored=not self.mirrored
        )


def _mirror(picture: str) -> str:
    return " ".join(row[::-1] for row in picture.split()).translate(_MIRROR)


def _abreast(pictures: str) -> tuple[str, ...]:
    """Part pictures that are drawn side by side."""
    lines = [line.split() for line in pictures.strip().splitlines()]
    return tuple(" ".join(rows) for rows in zip(*lines, strict=True))


_PERFECT_CLEAR = """
    LLL.....SS  JJJ.....SS  LLLI....SS  IIII....SS  ILLL....SS  JJJI....SS  IIII....SS
    LOO....SST  OOJ....SST  LOOI...SST  JJLL...SST  ILOO...SST  OOJI...SST  LOOJ...SST
    JOO...ZZTT  OOL...ZZTT  JOOI..ZZTT  JOOL..ZZTT  IJOO..ZZTT  OOLI..ZZTT  LOOJ..ZZTT
    JJJ....ZZT  LLL....ZZT  JJJI...ZZT  JOOL...ZZT  IJJJ...ZZT  LLLI...ZZT  LLJJ...ZZT
"""
_TKI = """
    ..........  ..........  .........J
    ...JJJ....  .......J..  .........J
    L..ZZJS...  L..ZZ.SJJJ  L..ZZ.S.JJ
    LtttZZSSOO  LtttZZSSOO  LtttZZSSOO
    LLtIIIISOO  LLtIIIISOO  LLtIIIISOO
"""
_DT_BASE = """
    ....T.....  ....T.....
    ...TTTI...  ...TTTI...
    ....SSIZZ.  ....ZJILS.
    OO.SSLIJZZ  OO.ZZJILSS
    OO.LLLIJJJ  OO.ZJJILLS
"""
_DT_CANNON = """
    ..LL....SS
    ...LZZ.SSI
    JJ.L#ZZOOI
    J..####OOI
    Jttt#####I
    ##t#######
    ##.#######
"""
_MKO = """
    S.....Z..I  IS.....Z..
    SS...ZZ..I  ISS...ZZ..
    JS...ZLOOI  IJS...ZLOO
    JJJ.LLLOOI  IJJJ.LLLOO
"""
_ALBATROSS = """
    ...ZZ....I
    StttZZJJJI
    SStOOLLLJI
    .S.OOL...I
"""
_PELICAN = """
    .....LL..I
    SZZtttLOOI
    SSZZtJLOOI
    .S...JJJ.I
"""
_HACHISPIN = """
    ......Z...
    I....ZZ...
    I.JJJZttt.
    ILLLJOOtSS
    IL...OOSS.
"""

_SPIN_IN = "Build the shape, then spin the T into its slot."
OPENERS = (
    Opener(
        "pco",
        "Perfect Clear Opener",
        "A box on one side and a wedge on the other. The second bag often empties the well.",
        (
            Stage("Build the box and the wedge.", _abreast(_PERFECT_CLEAR)),
            Stage("Now fill the gap for a perfect clear.", goal="perfect", pieces=4),
        ),
    ),
    Opener(
        "tki",
        "TKI",
        "An early I lies flat, and the first bag scores a T-spin double on a clean stack.",
        (Stage(_SPIN_IN, _abreast(_TKI)),),
        sign="""
            #..#??????
            #...######
            ##.#######
        """,
    ),
    Opener(
        "dt",
        "DT Cannon",
        "Two bags of building, then a T-spin double and a T-spin triple back to back.",
        (
            Stage("Build the base, and keep the shaft beside the O open.", _abreast(_DT_BASE)),
            Stage("Roof the shaft, then turn the T down it for a double.", _abreast(_DT_CANNON)),
            Stage("The next T goes in the same way, for a triple.", goal="tst", pieces=3),
        ),
        sign="""
            ..#???????
            ...#??????
            ##.#######
            #..#######
            #...######
            ##.#######
            ##.#######
        """,
    ),
    Opener(
        "mko",
        "MKO",
        "A low stack round an open slot. The T waits in the hold for the second bag's overhang.",
        (
            Stage("Build round the slot, and keep the T in hand.", _abreast(_MKO)),
            Stage("Add an overhang, then score the T-spin double.", goal="tsd", pieces=3),
        ),
    ),
    Opener(
        "albatross",
        "Albatross",
        "A T-spin double in mid-air with the first bag, which leaves the start of a triple.",
        (Stage(_SPIN_IN, _abreast(_ALBATROSS)),),
    ),
    Opener(
        "pelican",
        "Pelican",
        "Another T-spin double in mid-air, with its slot in the middle of the well.",
        (Stage(_SPIN_IN, _abreast(_PELICAN)),),
    ),
    Opener(
        "hachispin",
        "Hachispin",
        "A T-spin single with the first bag, which leaves the start of a triple.",
        (Stage(_SPIN_IN, _abreast(_HACHISPIN)),),
    ),
)
BOTH_WAYS = tuple(side for opener in OPENERS for side in (opener, opener.mirror()))
