import pytest

from leap import is_leap


@pytest.mark.parametrize("year", [1996, 2000])
def test_leap_years(year):
    assert is_leap(year)


@pytest.mark.parametrize("year", [1900, 2023])
def test_common_years(year):
    assert not is_leap(year)
