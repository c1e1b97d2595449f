"""The watch for "undefined", "null" and "NaN", which every browser test is under, can fail."""

import pytest

import patterns2_edu as p2
from tests.browser.pages import joined

SLIPS = [
    "el.append(`${[][0]} more`)",
    "el.firstChild.data = `${0 / 0}%`",
    "el.setAttribute('aria-label', `Cell ${null}`)",
    "el.insertAdjacentHTML('beforeend', `<b><img alt='${null}'></b>`)",
    "el.appendChild(document.createElement('input')).value = undefined",
    "document.getElementById('later').hidden = false",
]


def test_a_missing_value_fails_the_test_once_it_is_shown(browser, device):
    ada = joined(device(p2.host("Period 3").address), "Ada")
    ada.el.evaluate(
        "(el) => el.insertAdjacentHTML('beforeend', '<p id=later hidden>null</p>Annulled, Nan')"
    )
    browser.missing_values.check()
    for slip in SLIPS:
        with ada.page.expect_console_message():
            ada.button("Lab book").or_(ada.el.locator("#slipping")).evaluate(
                f"(el) => {{ el.id = 'slipping'; el.textContent = 'Fine'; {slip}; }}"
            )
        with pytest.raises(AssertionError, match="showed a missing value"):
            browser.missing_values.check()
        ada.el.locator("#slipping").evaluate("(el) => el.removeAttribute('aria-label')")
