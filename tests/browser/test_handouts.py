"""A class's worksheets and Nature cards, as a browser prints them."""

from io import BytesIO

from pypdf import PdfReader

from patterns2_edu.lessons.lookup import COURSE, shipped
from patterns2_edu.reports.class_printing import Print, for_class
from patterns2_edu.site.inside.teacher import class_room


def test_every_worksheet_fits_one_sheet_and_each_pattern_has_one_sheet_of_cards(browser, tmp_path):
    state = class_room("8A").state

    def sheets(number, what, paper):
        page.set_content(for_class(tmp_path, state, Print(number, what)).text)
        return len(PdfReader(BytesIO(page.pdf(format=paper))).pages)

    with browser.new_page() as page:
        assert [number for number in COURSE if sheets(number, "worksheet", "Letter") > 1] == []
        assert sheets(2, "worksheet", "A4") == 1
        for paper in ("A4", "Letter"):
            assert sheets(2, "nature cards", paper) == len(shipped(2).parts)
