import inspect
import os
from decimal import Decimal

import numpy as np
import pytest
import runback as package

pytestmark = pytest.mark.release


@pytest.fixture(scope="module")
def match(replay):
    return package.read(replay)


def test_every_parameter_of_everything_public_names_itself(match, walk):
    functions = [package.read, package.read_marks, package.read_scenario]
    functions += [package.Replay, package.Recording, package.Arrays]
    for owner in (match, package.read(walk), package.RecordingWriter(), match.arrays()):
        members = [getattr(owner, name) for name in dir(owner) if not name.startswith("_")]
        functions += filter(inspect.ismethod, members)
    tried = 0
    for function in functions:
        for name, parameter in inspect.signature(function).parameters.items():
            is_rest = parameter.kind is parameter.VAR_POSITIONAL
            arguments, keywords = (["x", object()], {}) if is_rest else ([], {name: object()})
            with pytest.raises(TypeError, match=rf"\(\): {name} must be .*, not object"):
                function(*arguments, **keywords)
            tried += 1
    assert tried >= 48


def test_values_that_are_nearly_right(match):
    for action, message in [
        (lambda: package.RecordingWriter().add_step(player="x"), "must be bytes or a dictionary"),
        (lambda: package.RecordingWriter().add_step(items=7), "items must be bytes"),
        (lambda: package.read("a\0b"), "source must be bytes or a path"),
        (lambda: match.table("\ud800"), "name must be a string"),
        (lambda: match.table("cars", fps="10"), "fps must be a number or None, not str '10'"),
        (lambda: match.table("cars", live="no"), "live must be True or False"),
        (lambda: match.table("cars", 10), "positional"),
        (lambda: match.scenarios(goal=1.0), "goal must be an integer"),
        (lambda: match.scenarios(goal=2**31), "goal must be an integer of 32 bits"),
        (lambda: match.arrays().select("actions", ["steer"]), "features must be a string"),
    ]:
        with pytest.raises(TypeError, match=message):
            action()


def test_numpys_values_are_pythons(match):
    live = len(match.table("cars", fps=10, live=True))
    assert len(match.table(np.str_("cars"), fps=np.float32(10), live=np.True_)) == live
    assert len(match.table("cars", fps=np.int8(10), live=np.False_)) > live
    assert match.scenarios(goal=np.int64(1), player=np.uint8(2)) == match.scenarios(
        goal=1, player=2
    )


def test_other_spellings_that_callers_rely_on(match, replay):
    assert package.read_marks(os.fsencode(replay)) == package.read_marks(replay)
    assert package.read(memoryview(replay.read_bytes()), strict=None).info == match.info
    assert len(match.table("cars", fps=Decimal(2))) == len(match.table("cars", fps=2))
    damaged = replay.read_bytes()[:-1] + b"\x01"
    with pytest.raises(package.Error, match="checksum"):
        package.read(damaged, strict=1)
    with pytest.warns(UserWarning, match="checksum") as caught:
        package.read(damaged)
    assert caught[0].filename == __file__
