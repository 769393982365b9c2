//! Each limit is reached, and then passed.

use crate::{prints, refuses, run};

#[test]
fn a_line_has_at_most_one_mebibyte() {
    let file = |length: usize| {
        format!("time_ms,key,state,note\n1,a,down,{}\n90,a,up\n", "x".repeat(length - 9))
    };
    prints("", &file(1 << 20), &["a, for 89.000 ms"]);
    refuses("", &file((1 << 20) + 1), "line 2 is longer than 1 MiB");
    refuses("", &"0,".repeat(4 << 20), "line 1 is longer than 1 MiB");
}

#[test]
fn there_are_at_most_65536_keys_or_channels() {
    let log =
        |keys| (0..keys).map(|key| format!("1,k{key},down\n9,k{key},up\n")).collect::<String>();
    prints("--unit ms", &log(65_536), &["and 65528 more, for 8.000 ms"]);
    refuses("--unit ms", &log(65_537), "line 131073: there are over 65,536 keys");
    let capture = |channels| {
        [(0, ",0"), (100, ",1"), (109, ",0")]
            .map(|(at, it)| format!("{at}{}\n", it.repeat(channels)))
            .concat()
    };
    prints("--unit ms", &capture(65_536), &["and 65528 more, for 9.000 ms"]);
    refuses("--unit ms", &capture(65_537), "over 65,536 channels");
}

#[test]
fn a_long_name_is_cut_and_a_very_long_one_is_refused() {
    let log = |length| format!("1,{0},down\n9,{0},up\n", "n".repeat(length));
    prints("--unit ms", &log(1024), &[&format!(": {}..., for 8.000 ms", "n".repeat(80))]);
    refuses("--unit ms", &log(1025), "line 1: the key's name is longer than 1,024 bytes");
}

#[test]
fn a_log_for_the_solvers_has_at_most_64_mebibytes() {
    assert!(
        run(&["solvers"], " ".repeat((64 << 20) + 1)).unwrap_err().contains("longer than 64 MiB")
    );
}
