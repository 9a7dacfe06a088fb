"""Reads assertions and values as JSON, and prints for each assertion which of the values pass it."""

import json
import math
import re
import sys
import unittest
import warnings
from typing import Any
from unittest.mock import ANY, Mock

import numpy
from pytest import approx


def spy(*calls: list[int]) -> Mock:
    made = Mock()
    for arguments in calls:
        made(*arguments)
    return made


NAMES = {"ANY": ANY, "approx": approx, "math": math, "np": numpy, "re": re, "self": unittest.TestCase(), "spy": spy}


def passes(assertion: Any, value: object) -> bool:
    try:
        exec(assertion, {**NAMES, "x": value})
    except Exception:
        return False
    return True


warnings.simplefilter("ignore")
request = json.load(sys.stdin)
values = [eval(text, NAMES) for text in request["values"]]
compiled = [compile(text, "assertion", "exec") for text in request["assertions"]]
json.dump([[passes(assertion, value) for value in values] for assertion in compiled], sys.stdout)
