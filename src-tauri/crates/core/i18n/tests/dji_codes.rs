//! DJI's numbers, as of Cloud API v1.16.1, against the catalogue. Its own tests hold the Chinese to the English.

#![cfg(test)]

use serde_json::json;
use sortie_i18n::Language::English;

/// All 448 codes of DJI's table.
const PUBLISHED: &str = "\
    312014-312016 312022-312023 312027-312030 312704 314000-314003 314005-314021 314024-314025 314200 315000-315019 \
    315050-315065 316001-316027 316029 316032-316035 316050-316053 316100-316111 317001-317007 319001-319010 \
    319015-319038 319042-319046 319999 321000 321004-321005 321257-321260 321513-321517 321519 321523-321524 \
    321528-321533 321769-321773 321775-321778 321784 321788 322281-322283 322539 322563 324012-324019 324021 324030 \
    325001 325003-325012 326002-326006 326008-326010 326103-326107 327000-327020 327022 327050-327075 327201-327221 \
    327500 328051-328052 336000-336006 336017-336019 336513-336517 337025-337030 337537-337546 338001-338011 \
    338017-338021 338049-338054 338255 341002 386535 513002-513003 513005-513006 513008 513010-513017 513099 \
    514100-514114 514116-514118 514120-514125 514134-514151 514153-514159 514162-514165 514168 514170-514174 \
    514180-514185 514300-514304";
/// Not in the table: a route that was not fetched, and the two refusals of `flight_setup_abort`.
const UNLISTED: &str = "314004 326108-326109";
/// The codes of commands that Sortie never sends.
const NEVER_MET: [(&str, &str); 5] = [
    ("firmware updates", "312014-312704"),
    ("the cellular link", "326002-326107"),
    ("steering the camera, the speaker and panoramas", "327004-327011 327014 327016-327500"),
    ("flying or taking off to a point", "336000-337546 338049-338054"),
    ("the air conditioner", "514180-514185"),
];
/// The live view shows only the meaning.
const LIVE_VIDEO: &str = "513002-513099";
const BREAK_REASONS: &str = "\
    0-2 4-7 257-259 261-262 513-519 521-524 526-529 769-773 775 778-781 784 1281-1283 1539-1553 1555-1561 1563-1565 \
    1588 1595 1598 1602-1603 1606 1608-1614 1634 1649 65534-65535";

fn numbers(list: &str) -> impl Iterator<Item = u32> {
    list.split(' ').flat_map(|part| {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        first.parse::<u32>().unwrap()..=last.parse().unwrap()
    })
}

/// A missing message comes back as its id, and a broken reference in braces.
fn is_sentence(text: &str) -> bool {
    text.ends_with(['.', '。']) && !text.contains('{')
}

#[test]
fn every_code_that_a_command_can_meet_has_a_meaning_and_advice() {
    assert_eq!(numbers(PUBLISHED).count(), 448);
    let never_met: Vec<_> = NEVER_MET.iter().flat_map(|(_, codes)| numbers(codes)).collect();
    for code in numbers(PUBLISHED).chain(numbers(UNLISTED)).filter(|code| !never_met.contains(code)) {
        let id = format!("dji-{code}");
        let meaning = English.say(&id, &());
        assert!(is_sentence(&meaning) && English.dji_code_text(code).starts_with(&meaning), "{code}: {meaning}");
        let has_advice =
            English.advice(&id, &serde_json::json!({"origin": null})).is_some_and(|advice| is_sentence(&advice));
        assert!(has_advice || numbers(LIVE_VIDEO).any(|live| live == code), "{code} has no advice");
    }
}

#[test]
fn every_break_reason_has_a_meaning() {
    assert_eq!(numbers(BREAK_REASONS).count(), 83);
    for reason in numbers(BREAK_REASONS) {
        assert!(is_sentence(&English.say(&format!("break-{reason}"), &())), "{reason}");
    }
}

#[test]
fn every_camera_has_a_name_and_a_later_one_its_number() {
    let name = |payload: u32| English.say("camera-name", &json!({"payload": payload}));
    let unnamed = name(250).replace("250", "");
    for payload in numbers("20 26 39 41-43 52-53 61 66-68 80-83 88-89 98-99 129 165 176") {
        assert!(!name(payload).starts_with(&unnamed), "{payload}");
    }
    assert_eq!(name(89), "M4T");
    assert!(name(250).ends_with(" 250"));
}
