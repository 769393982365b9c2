//! Exports of logic analysers.

use crate::{holds, prints, refuses};

/// A hold across the trigger that bounces at both ends, a spike, and a hold after idle hours.
const CAPTURE: &str = "Time [s],A,B
-0.5,0,0
-0.05,1,0
-0.049,0,0
-0.048,1,0
0.05,0,0
0.0505,1,0
0.051,0,0
1,0,1
1.0001,0,0
36000,1,1
36000.1,1,1
36000.3,0,1
36000.75,0,0
";
const ANSWER: [&str; 5] = [
    "A 2 100.000 200.000 300.000 2.000 0 0",
    "B 1 750.000 750.000 750.000 0.000 0 1",
    "Closed is high for A and B, since the start, the end and most of the time are low.",
    "The longest hold began at 36000 s.",
    "held longest: B, for 750.000 ms",
];

#[test]
fn a_capture_gives_the_same_answer_however_it_was_saved() {
    let utf16 = format!("\u{feff}{}", CAPTURE.replace(',', "\t"));
    let quoted = format!("\"{}", CAPTURE.replace(',', "\",\"").replace('\n', "\"\r\n\""));
    let time_last =
        CAPTURE.lines().map(|row| row.split_once(',').map(|(a, b)| format!("{b},{a}\n")).unwrap());
    let files = [
        CAPTURE.into(),
        CAPTURE.trim_end().into(),
        CAPTURE.replace('\n', "\r").into(),
        format!("\u{feff}{}", CAPTURE.replace('\n', "\r\n\r\n")).into(),
        format!("Bench 3;;\n;;\n{}", CAPTURE.replace(',', ";").replace('.', ",")).into(),
        format!("Operator,Bench 3\n{}", CAPTURE.replace("1,0,1\n", "1,0,1\n# note,\"5 inch\n"))
            .into(),
        CAPTURE.replace(',', ", ").replace("Time [s]", "Time[s]").replace('\n', ",\n").into(),
        CAPTURE.replace("0.0505", "5.05E-02").into(),
        time_last.collect::<String>().into(),
        quoted.trim_end_matches('"').into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    ];
    for file in files {
        assert_eq!(holds("", &file), ANSWER, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn rows_that_repeat_a_level_change_nothing() {
    let samples = (0..3000).map(|ms| format!("{ms},{}\n", u8::from((100..350).contains(&ms))));
    let file = format!("time_ms,A\n{}9999999,0\n", samples.collect::<String>());
    assert_eq!(holds("", file)[0], "A 1 250.000 250.000 250.000 0.000 0 0");
}

#[test]
fn a_channel_rests_at_the_level_of_two_of_its_start_its_end_and_most_of_its_time() {
    let to_ground = "Time [s],Button,LED / 0,1,0 / 1,0,1 / 1.1,1,0 / 6,0,1 / 6.2,1,0";
    prints(
        "",
        to_ground,
        &["Button and LED, for 200.000 ms", "low for Button, since", "high for LED, since"],
    );
    let starts_closed = "Time [s],Button / 0,0 / 0.1,1 / 3,0 / 3.2,1 / 9,1";
    prints(
        "",
        starts_closed,
        &["Button, for 200.000 ms", "low for Button, but", "add --closed-high"],
    );
    prints("--closed-high", starts_closed, &["Button, for 2900.000 ms"]);
    prints("--closed-high=Button", to_ground, &["Button, for 4900.000 ms", "high for LED"]);
    prints("--closed-low --closed-high=LED", to_ground, &["Button and LED, for 200.000 ms"]);
    assert!(
        !holds("--closed-low", starts_closed.replace(" / ", "\n")).concat().contains("--closed")
    );
    refuses("--closed-low --closed-high", to_ground, "cannot both");
    refuses("--closed-low=Lamp", to_ground, "no key or channel named Lamp. It has Button and LED");
}

#[test]
fn the_channels_are_those_that_change_or_those_that_are_named() {
    let file = "Time [s],a,b,Volts / 0,0,0,0.1 / 1,1,0,3.3 / 1.1,0,0,0.2 / 3,0,0,0.2";
    prints("", file, &["left out, since they have no levels: Volts.", "a, for 100.000 ms"]);
    refuses(
        "",
        "Time [s],Volts / 0,0.1 / 1,3.3",
        "line 2: Volts is \"0.1\", and a channel must be 0, 1 or X. Leave out one that is analogue",
    );
    prints("--only a,b", file, &["a 1 100.000", "b 0 - - -"]);
    prints("", "Time [s],a,b / 0,0,0 / 1,1,0 / 1.1,0,0", &["Nothing changed on b."]);
    prints("", "Time [s],State / 0,0 / 1,1 / 1.1,0", &["State, for 100.000 ms"]);
    refuses("--only c", file, "no key or channel named c");
}

#[test]
fn the_window_can_be_set() {
    assert_eq!(holds("--debounce=0", CAPTURE)[1], "B 2 0.100 375.050 750.000 0.000 0 0");
    prints(
        "",
        "Time [s],A / 0,0 / 1,1 / 1.001,0 / 2,0",
        &["lower --debounce", "No hold was measured."],
    );
    refuses("--debounce -1", CAPTURE, "it takes 0 to 4000 milliseconds");
}

#[test]
fn a_hold_with_an_end_that_nobody_saw_is_unmeasured() {
    let file = "Time [s],A,B,C / 0,1,0,0 / 1,0,1,0 / 2,0,X,0 / 3,0,0,1 / 5,0,0,1";
    let unseen = ["A 0 - - - 0.000 1 0", "B 0 - - - 0.000 1 0", "C 0 - - - 0.000 1 0"];
    prints("", file, &unseen);
    prints("", file, &["No hold was measured.", "C was still down at the end, after 2000.000 ms."]);
}

#[test]
fn saleae_may_write_dates() {
    let file = "Time [s],A / 2027-01-02T23:59:59.100000000+01:00,0 / 2027-01-02T23:59:59.900000001+01:00,1 / \
                2027-01-03T00:00:00.150000001+01:00,0";
    prints("", file, &["A, for 250.000 ms", "began at 2027-01-02T22:59:59.900000001."]);
}

#[test]
fn each_of_sigroks_forms_has_its_own_unit() {
    let comments =
        "; CSV generated by libsigrok 0.5.2\n; Channels (2/13): 0, 2\n; Samplerate: 2 kHz\n";
    let rows = |has_time: bool, trigger: &str| -> String {
        let row = |at: u32| {
            let time = if has_time { format!("{},", 500 * (at + 1)) } else { String::new() };
            format!("{time}0,{}{trigger}\n", u8::from((100..260).contains(&at)))
        };
        (0..400).map(row).collect()
    };
    let files = [
        format!("{comments}logic,logic\n{}", rows(false, "")),
        format!("{comments}0,2\n{}", rows(false, "")),
        format!("{comments}{}", rows(false, "")),
        format!("{comments}{}", rows(false, ",0")),
        format!("{comments}microseconds,logic,logic\n{}", rows(true, "")),
        format!("{comments}Time,0,2,Trigger\n{}", rows(true, ",0")),
        format!("microseconds,0,2\n{}", rows(true, "")),
    ];
    for file in files {
        assert_eq!(holds("", &file)[0], "2 1 80.000 80.000 80.000 0.000 0 0", "{}", &file[..150]);
    }
    refuses("", &format!("Time,D0,D2\n{}", rows(true, "")), "--unit");
    refuses("", &format!("logic,logic\n{}", rows(false, "")), "export with its header");
    refuses(
        "",
        &format!("{}Time,0,2\n41,0,0\n", comments.replace("2 kHz", "24 MHz")),
        "export with no time column",
    );
}

#[test]
fn a_bad_row_is_refused_by_its_line() {
    let cases = [
        ("Time [s],A\n0,0\n\n1,3\n", "line 4: A is \"3\""),
        ("Bench\r\nTime [s],A\r\n0,0\r\n\r\n1,0,1", "line 5: it has 3 cells"),
        ("Time [s],A\nn/a,0\n1,1\n2,0\n", "line 2: the time is \"n/a\""),
        ("Time [s],A\ns,-\n1,1\n2,0\n", "line 2: the time is \"s\""),
        ("Time [s],A,B\n0,0\n", "line 2: B is \"\""),
        ("Time [s],A\n2,0\n1,1\n", "line 3: time went backwards"),
        ("Time [s],A\n0,0\n1:30,1\n2,0\n3,0", "line 3: the time is \"1:30\""),
        ("Time [s],A\n0,0\n\"1,000\",1\n", "line 3: the time is \"1,000\""),
        ("Time [s],A\n0,0\n# a remark\n#N/A,1\n2,0\n3,0", "line 4: the time is \"#N/A\""),
        ("Time [min],A\n0.5,0\n", "Time [min] has no unit that I know"),
        ("Sample,A\n0,1\n", "Name it with --time"),
        ("Time [s],A\n", "it has no rows"),
        ("", "it has no rows"),
        ("$date today $end\n$version 1 $end\n", "it is a VCD file"),
        ("PK\x03\x04\x14\0\0", "it is a zip archive"),
    ];
    for (file, cause) in cases {
        refuses("", file, cause);
    }
}
