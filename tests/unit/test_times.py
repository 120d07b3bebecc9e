from datetime import datetime

import pytest
from support import read


@pytest.mark.parametrize(
    ("name", "header", "moment", "basis"),
    [
        ("2031-03-05-0930-a.md", "", "2031-03-05T09:30+08:00", "path_time"),
        ("2031-03-05-0930-a.md", "Date: 2031-03-05", "2031-03-05T09:30+08:00", "path_time"),
        ("2031-03-05-0930-a.md", "时间：18:50", "2031-03-05T18:50+08:00", "header_time"),
        ("2031-03-05-3103-00560.md", "", "2031-03-05T00:00+08:00", "path_date"),
        ("2031-03-05-2103.00560.md", "", "2031-03-05T00:00+08:00", "path_date"),
        ("2031/03/05/a.md", "", "2031-03-05T00:00+08:00", "path_date"),
        ("20310305T0930Z.md", "", "2031-03-05T09:30+00:00", "path_time"),
        ("a.md", "> 12 items | Generated: 2031-03-04 22:16 UTC", "2031-03-04T22:16+00:00", "header_time"),
        ("a.md", "日期：２０３１年３月５日（周三）下午3点", "2031-03-05T15:00+08:00", "header_time"),
        ("a.md", "Date: 5 March 2031, 12:05 am PST", "2031-03-05T00:05-08:00", "header_time"),
        ("a.md", "Date: 2031.3.5 9:30 (Europe/Paris)", "2031-03-05T09:30+01:00", "header_time"),
        ("a.md", "Date: 25/03/2031", "2031-03-25T00:00+08:00", "header_date"),
    ],
)
def test_a_note_takes_its_most_exact_time(name, header, moment, basis):
    document = read(f"# Notes\n\n{header}\n", f"inbox/ann/{name}")
    assert (document.noted_at, document.time_basis) == (datetime.fromisoformat(moment), basis)


@pytest.mark.parametrize("header", ["Date: 03/05/2031", "Date: 2031-02-30", "Published: 2031-03-05"])
def test_an_ambiguous_impossible_or_other_date_is_not_guessed_at(header):
    assert read(f"# Notes\n\n{header}\n", "inbox/ann/a.md").noted_at is None


def test_a_cards_path_beats_its_papers_date():
    card = read("---\ntitle: TideKV\ndate: 2030-01-01\n---\n", "organized/paper_cards/2031-03-05/a.md", "card")
    assert card.noted_at == datetime.fromisoformat("2031-03-05T00:00+08:00")
