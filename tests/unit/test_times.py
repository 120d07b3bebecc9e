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
        ("a.md", "Date: 5 March 2031, 3.30 pm", "2031-03-05T15:30+08:00", "header_time"),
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


@pytest.mark.parametrize(
    ("written", "moment"),
    [
        ("2031-03-05 09:00-11:00", "05T09:00+08:00"),
        ("2031-03-05 23:00-01:00", "05T23:00+08:00"),
        ("2031-03-05 09:00 – 11:00 UTC", "05T09:00+00:00"),
        ("2031-03-05 2-3 pm", "05T14:00+08:00"),
        ("2031-03-05 11:30 to 1:00 PM PT", "05T11:30-08:00"),
        ("2031年3月5日 下午2点到4点", "05T14:00+08:00"),
        ("2031-03-05 17:00-07:00", "05T17:00-07:00"),
        ("2031-03-05T09:00:00-10:00", "05T09:00-10:00"),
        ("2031-03-05 09:00 -0500", "05T09:00-05:00"),
        ("March 5-7, 2031", "05T00:00+08:00"),
        ("2031-03-05 09:00 gmt", "05T09:00+00:00"),
        ("2031-03-05 09:00 UTC +5:30", "05T09:00+05:30"),
        ("2031-03-05 09:00 (utc−3)", "05T09:00-03:00"),
        ("2031-03-05 09:00 GMT+0900", "05T09:00+09:00"),
        ("2031-03-05 09:00 US/Eastern", "05T09:00-05:00"),
        ("2031-03-05 09:00 asia/tokyo", "05T09:00+09:00"),
        ("2031-03-05 09:00 Pacific Standard Time", "05T09:00-08:00"),
        ("2031-03-05 09:00 Central European Time", "05T09:00+01:00"),
        ("2031-03-05 09:00 AoE", "05T09:00-12:00"),
        ("2031-03-05 09:00（美东时间）", "05T09:00-05:00"),
        ("2031-03-05 09:00 东九区", "05T09:00+09:00"),
        ("2031-03-05 日本时间 09:00", "05T09:00+09:00"),
        ("美西时间 2031-03-05 09:00", "05T09:00-08:00"),
        ("2031-03-05 09:00 et al. wrote", "05T09:00+08:00"),
        ("2031-03-05 09:00 +3 papers", "05T09:00+08:00"),
        ("2031-03-05 09:00 GPT-5 is out", "05T09:00+08:00"),
        ("2031-03-05 09:00 阅读时间：5 分钟", "05T09:00+08:00"),
        ("Wednesday, March the 5th, 2031 at noon", "05T12:00+08:00"),
        ("the 5th of March 2031", "05T00:00+08:00"),
        ("2031 Mar 5th", "05T00:00+08:00"),
        ("2031-03-05 Thu 09:00", "05T09:00+08:00"),
        ("2031-064", "05T00:00+08:00"),
        ("2031-W10-3", "05T00:00+08:00"),
        ("二〇三一年三月五日 晚上十点半", "05T22:30+08:00"),
        ("2031年3月5日 晚上12点", "06T00:00+08:00"),
        ("2031年3月5日 中午12点", "05T12:00+08:00"),
        ("2031年3月5日 凌晨12点", "05T00:00+08:00"),
        ("2031-03-05 24:00", "06T00:00+08:00"),
    ],
)
def test_a_time_in_any_usual_spelling(written, moment):
    document = read(f"# Notes\n\nDate: {written}\n", "inbox/ann/a.md")
    assert (document.noted_at, document.notices) == (datetime.fromisoformat(f"2031-03-{moment}"), [])


@pytest.mark.parametrize("zone", ["XYZT", "Europe/Atlantis", "Martian Standard Time", "火星时间", "UTC+25"])
def test_a_zone_that_is_not_understood_is_named(zone):
    document = read(f"# Notes\n\nDate: 2031-03-05 09:00 {zone}\n", "inbox/ann/a.md")
    assert document.noted_at == datetime.fromisoformat("2031-03-05T09:00+08:00")
    assert document.notices == [(3, "unknown_time_zone", zone)]


def test_a_file_may_be_named_for_its_day_in_words():
    assert read("# Notes\n", "inbox/ann/Mar 5th, 2031.md").noted_at == datetime.fromisoformat("2031-03-05T00:00+08:00")
