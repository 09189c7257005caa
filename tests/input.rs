//! Every accepted form of input and every kind of bad input, through the real binaries.

mod support;

use support::{CONTEST_TASKS, EXAMPLES, Outcome, ROOT, run};

#[track_caller]
fn assert_rejected(program: &str, input: impl AsRef<[u8]>, message: &str) {
    assert_eq!(run(program, input), Outcome::new(1, "", &format!("{program}: {message}\n")));
}

#[test]
fn files_as_people_save_them() {
    for (program, input, answer) in EXAMPLES {
        let prefix_numbers = |prefix: &str| {
            let add_prefix = |token: &str| {
                format!("{}{token}", if token.starts_with(char::is_numeric) { prefix } else { "" })
            };
            input.split_inclusive(char::is_whitespace).map(add_prefix).collect::<String>()
        };
        let mut variants = vec![
            input.trim_end().to_string(),
            input.to_uppercase(),
            format!("\n \n\t{input}\n\n "),
            format!("\u{feff}{input}"),
            format!("\u{feff}\r\n{input}\u{1a}"),
            format!("{}\u{1a} \r\n\u{a0}\n", input.trim_end()),
            prefix_numbers("0"),
            prefix_numbers("+"),
            prefix_numbers(&format!("+{}", "0".repeat(60))),
        ];
        variants.extend(["\r\n", "\r", "\r\r\n", " \n\n"].map(|end| input.replace('\n', end)));
        let spaces =
            ["\t", "   ", "\u{b}", "\u{c}", "\u{85}", "\u{a0}", "\u{2003}", "\u{202f}", "\u{3000}"];
        variants.extend(spaces.map(|space| input.replace(' ', space)));
        if program != "exnim" {
            variants.extend([input.replace(' ', "\n"), input.replace('\n', " ")]);
        }
        for variant in variants {
            assert_eq!(
                run(program, &variant),
                Outcome::new(0, answer, ""),
                "{program}: {variant:?}"
            );
        }
    }
}

#[test]
fn bytes_that_are_not_utf8() {
    for (program, input, _) in EXAMPLES {
        let format_message =
            |byte| format!("expected UTF-8 text, found the byte {byte}; save the file as UTF-8");
        let utf16 = || [0xfeff].into_iter().chain(input.encode_utf16());
        assert_rejected(
            program,
            utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
            &format_message("0xff"),
        );
        assert_rejected(
            program,
            utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
            &format_message("0xfe"),
        );
        assert_rejected(program, [b" \xa0", input.as_bytes()].concat(), &format_message("0xa0"));
    }
}

#[test]
fn missing_tokens() {
    for empty in ["", " \r\n", "\u{feff}", "\u{1a}"] {
        assert_rejected("balls", empty, "expected the row of balls, found nothing");
        assert_rejected("phrope", empty, "expected a whole number for A, found nothing");
        assert_rejected("trip", empty, "expected a whole number for N, found nothing");
        assert_rejected("coins", empty, "expected a whole number for A, found nothing");
        assert_rejected("exnim", empty, "first line: expected a whole number for R, found nothing");
        assert_rejected(
            "duel",
            empty,
            "duellist 1: expected an accuracy such as 0.8, 80% or 4/5, found nothing",
        );
    }
    assert_rejected("balls", "rb\n\n", "expected the row of baskets, found nothing");
    assert_rejected("phrope", "4", "expected a whole number for B, found nothing");
    assert_rejected("trip", "4 1", "expected a whole number for K, found nothing");
    assert_rejected(
        "trip",
        "4 2 0 1 2 3",
        "road 2: expected a whole number for city, found nothing",
    );
    assert_rejected(
        "trip",
        "4 0 2 1",
        "known city 2: expected a whole number for city, found nothing",
    );
    assert_rejected("coins", "4", "expected a whole number for B, found nothing");
    assert_rejected("exnim", "4\n4\n", "first line: expected a whole number for C, found nothing");
    assert_rejected(
        "duel",
        "1 1",
        "duellist 3: expected an accuracy such as 0.8, 80% or 4/5, found nothing",
    );
}

#[test]
fn extra_tokens() {
    let expected = [
        "nothing after the baskets",
        "nothing after B",
        "nothing after the M roads and K known cities",
        "nothing after B",
        "nothing after C",
        "nothing after 'fixed'",
    ];
    for ((program, input, _), expected) in EXAMPLES.into_iter().zip(expected) {
        let assert_extra_rejected = |extra: &str, expected_token: &str| {
            let context = if program == "exnim" { "first line: " } else { "" };
            let message = format!("{context}expected {expected}, found '{expected_token}'");
            assert_rejected(program, format!("{} {extra}\n", input.trim_end()), &message);
        };
        assert_extra_rejected("1", "1");
        assert_extra_rejected("\u{1a} 1", "\\u{1a}");
        assert_extra_rejected("\u{1a}\u{1a}", "\\u{1a}");
        assert_extra_rejected("\u{1a}\n1", "\\u{1a}");
        assert_extra_rejected("\u{feff}", "\\u{feff}");
        assert_extra_rejected("\u{1b}[0m\0", "\\u{1b}[0m\\0");
        assert_extra_rejected(&"ж".repeat(40), &"ж".repeat(40));
        assert_extra_rejected(&"ж".repeat(41), &("ж".repeat(40) + "..."));
    }
    assert_rejected("coins", "1 2\n\u{feff}", "expected nothing after B, found '\\u{feff}'");
    assert_rejected(
        "duel",
        "1 1 1 fix",
        "expected 'fixed' or nothing after the accuracies, found 'fix'",
    );
}

#[test]
fn numbers_of_the_wrong_form() {
    for token in ["-3", "-0", "1.5", "1,2", "1_000", "1e5", "0x1", "+", "++1", "1+", "٣", "x"] {
        let format_message = |name| format!("expected a whole number for {name}, found '{token}'");
        assert_rejected("phrope", format!("{token} 1"), &format_message("A"));
        assert_rejected("phrope", format!("1 {token}"), &format_message("B"));
        assert_rejected("coins", format!("1 {token}"), &format_message("B"));
        assert_rejected(
            "exnim",
            format!("{token} 1"),
            &format!("first line: {}", format_message("R")),
        );
        assert_rejected("trip", format!("5 {token} 0"), &format_message("M"));
        assert_rejected(
            "trip",
            format!("5 2 0 1 {token} 2 3    "),
            &format!("road 1: {}", format_message("city")),
        );
    }
}

#[test]
fn letters_that_are_not_colours() {
    assert_rejected("balls", "rbx rb", "balls, position 3: expected r, b, g, w, p or y, found 'x'");
    assert_rejected("balls", "rb 1", "baskets, position 1: expected r, b, g, w, p or y, found '1'");
    assert_rejected(
        "balls",
        "rb rbgжр",
        "baskets, position 4: expected r, b, g, w, p or y, found 'ж'",
    );
    assert_rejected(
        "balls",
        "r\0 r",
        "balls, position 2: expected r, b, g, w, p or y, found '\\0'",
    );
}

#[test]
fn vertices_out_of_range() {
    assert_rejected("trip", "6 3 1\n1 2\n2 3\n9 1\n4\n", "road 3: city 9 is outside 1..6");
    assert_rejected("trip", "6 2 0\n1 0\n2 3\n    ", "road 1: city 0 is outside 1..6");
    assert_rejected("trip", "6 1 0\n1 65537\n", "road 1: city 65537 is outside 1..6");
    assert_rejected("trip", "6 0 2\n1 7", "known city 2: city 7 is outside 1..6");
}

#[test]
fn invalid_accuracies() {
    for token in [
        "-0.5", "1.", "1,", ".", "%", "5.%", "5%%", "1e-1", "0.5/1", "1/2%", "1/", "/2", "1/2/3",
        "0.+5", "0.1.2", "1_0%", "fixed",
    ] {
        let message =
            format!("duellist 2: expected an accuracy such as 0.8, 80% or 4/5, found '{token}'");
        assert_rejected("duel", format!("1 {token} 1"), &message);
    }
    for token in ["0", "0.0", "0%", "0/5", "0/0", "1/0", "80", "1,2", "100.1%", "5/4"] {
        let message = format!(
            "duellist 1: expected an accuracy above 0 and at most 1 (100%), found '{token}'"
        );
        assert_rejected("duel", format!("{token} 1 1"), &message);
    }
}

#[test]
fn values_past_a_limit() {
    let (row, huge) = ("r".repeat(1_000_001), "9".repeat(10_001));
    assert_rejected(
        "balls",
        format!("{row} r"),
        "balls: expected at most 1000000 letters, found 1000001",
    );
    assert_rejected(
        "balls",
        format!("r {row}"),
        "baskets: expected at most 1000000 letters, found 1000001",
    );
    assert_rejected(
        "phrope",
        format!("1 00{huge}"),
        "B: expected at most 10000 digits, found 10001",
    );
    assert_rejected("trip", "0 0 0", "N 0 is outside 1..20000");
    assert_rejected("trip", "20001 0 0", "N 20001 is outside 1..20000");
    assert_rejected("trip", "5 2000001 0", "M 2000001 is outside 0..2000000");
    assert_rejected("trip", "5 0 2000001", "K 2000001 is outside 0..2000000");
    assert_rejected(
        "trip",
        format!("{huge} 0 0"),
        &format!("N {}... is outside 1..20000", &huge[..40]),
    );
    assert_rejected(
        "coins",
        "1000000000000000001 0",
        "A 1000000000000000001 is outside 0..1000000000000000000",
    );
    assert_rejected(
        "coins",
        format!("0 {huge}"),
        &format!("B {}... is outside 0..1000000000000000000", &huge[..40]),
    );
    assert_rejected("exnim", "0 5", "first line: R 0 is outside 1..1000");
    assert_rejected("exnim", "5 1001", "first line: C 1001 is outside 1..1000");
    let message =
        format!("duellist 3: expected at most 100 characters, found '.{}...'", &huge[..39]);
    assert_rejected("duel", format!("1 1 .{}", &huge[..100]), &message);
}

#[test]
fn a_number_out_of_range_is_shown_without_its_leading_zeros() {
    let zeros = "0".repeat(60);
    assert_rejected("trip", format!("{zeros}20001 0 0"), "N 20001 is outside 1..20000");
    assert_rejected("trip", format!("+{zeros} 0 0"), "N 0 is outside 1..20000");
    assert_rejected("trip", format!("5 {zeros}2000001 0"), "M 2000001 is outside 0..2000000");
    assert_rejected("trip", format!("5 1 0 1 {zeros}60"), "road 1: city 60 is outside 1..5");
    assert_rejected(
        "coins",
        format!("0 {zeros}2000000000000000000"),
        "B 2000000000000000000 is outside 0..1000000000000000000",
    );
    assert_rejected("exnim", format!("5 +{zeros}1001"), "first line: C 1001 is outside 1..1000");
    assert_rejected("exnim", format!("{zeros} 5"), "first line: R 0 is outside 1..1000");
    for accuracy in ["2", "0.0", "1.5", "101%", "5/4", "0/7"] {
        let expected = "an accuracy above 0 and at most 1 (100%)";
        assert_rejected(
            "duel",
            format!("{zeros}{} 1 1", accuracy.replace('/', "/000")),
            &format!("duellist 1: expected {expected}, found '{accuracy}'"),
        );
    }
}

#[test]
fn the_fast_solutions_repeat_their_handling_exactly() {
    let [balls, phrope, trip] = CONTEST_TASKS.map(|task| {
        let source = std::fs::read_to_string(format!("{ROOT}/src/bin/{task}.rs")).unwrap();
        let (_, handling) = source.split_once("// Arguments, input and errors").unwrap();
        handling.split("\n// ").next().unwrap().trim_end().to_string()
    });
    assert_eq!((&phrope, &trip), (&balls, &balls));
}
