"""A result's picture, and the preview of a match's link."""

import html
import re
import struct

import pytest
import uharfbuzz as hb

from scopa_app.features.pictures import layout, lettering
from scopa_app.features.pictures.poster import Person as Pictured
from scopa_app.features.pictures.poster import Poster, Row
from tests.support.client import Person, gather, play_on


def tags(page):
    return {
        name: html.unescape(text) for name, text in re.findall(r'property="og:([\w:]+)" content="([^"]*)"', page.text)
    }


def test_a_link_unfurls_as_the_result_in_the_sharers_language_until_a_name_is_deleted(server):
    code, people = gather(server, target=1)
    people[0].http.patch("/api/me", json={"name": 'Ada "<b>" & co'})
    people[0].do(code, "start")
    match, robot = play_on(code, people)["match"], Person(server).http
    italian, english = (tags(robot.get(f"/m/{match['id']}?lang={language}")) for language in ("it", "en"))
    assert "–".join(map(str, sorted(match["totals"], reverse=True))) in italian["title"] != english["title"]
    assert 'Ada "<b>" & co' in italian["description"] and italian["url"].endswith("?lang=it")

    picture = robot.get(italian["image"])
    assert (picture.headers["content-type"], struct.unpack(">II", picture.content[16:24])) == ("image/png", (1200, 630))
    assert len(picture.content) < 300_000  # WhatsApp shows no larger one
    assert robot.get(english["image"]).content != picture.content
    kept = {"if-none-match": picture.headers["etag"]}
    assert robot.get(italian["image"], headers=kept).status_code == 304

    people[0].http.delete("/api/me")
    assert "Ada" not in robot.get(f"/m/{match['id']}?lang=it").text
    assert robot.get(italian["image"], headers=kept).content not in (b"", picture.content)


def test_an_unknown_match_has_a_page_and_no_picture(server):
    robot = Person(server).http
    assert tags(robot.get("/m/nothing"))["title"] == "Scopa"
    assert robot.get("/api/matches/nothing/picture.png").status_code == 404


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        *((name, name) for name in ("Niccolò", "Ελένη", "Наташа", "ნინო", "שרה", "فاطمة", "प्रिया", "สมชาย", "Nguyễn")),
        ("Ada 🍋", "Ada"),
        ("𝓐𝓭𝓪", "Ada"),
        ("Li 小龍 (2)", "Li (2)"),
        ("小龍", ""),
        ("🍋🍋", ""),
        ("\ue000", ""),
    ],
)
def test_a_name_is_drawn_with_no_box_or_left_out(name, drawn):
    assert lettering.legible(name) == drawn
    shaped = hb.Buffer()
    shaped.add_str(f"{drawn}.")
    shaped.guess_segment_properties()
    hb.shape(lettering._font(True), shaped)
    assert 0 not in [glyph.codepoint for glyph in shaped.glyph_infos]


def test_a_name_that_cannot_be_drawn_gives_way_to_its_stand_in():
    def drawn(name):
        rows = tuple(Row((Pictured(each, "Player 1", "bun"),), side, 11) for side, each in enumerate((name, "Bea")))
        return layout.draw(Poster("Scopa", "", "", "", rows))

    assert drawn("小龍") == drawn("Player 1") != drawn("Ada")


def test_the_longest_name_is_cut_to_its_place_but_keeps_its_number():
    fitted = lettering.fitted("W" * 24 + " (2)", 60, 300, least=24)
    assert fitted.width <= 300.01 and fitted.size >= 24
    assert fitted.outline in [lettering.line("W" * kept + "… (2)", 24).outline for kept in range(1, 24)]
