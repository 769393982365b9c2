//! What the command prints, and how it behaves as a process.

use std::io::{Read, Write};

use serde_json::json;

use crate::{command, run, try_holds};

const LOG: &str = "time_ms,key,state\n100,A,down\n108,A,up\n200,B,down\n300,A,down\n420,A,up\n3200,B,up\n3300,A,down\n3450,A,up\n";

#[test]
fn the_list_is_in_the_order_of_the_releases_and_each_key_has_a_histogram() {
    let wanted = "                     began/ms      held/ms  key
                          100        8.000  A
                          300      120.000  A
                          200     3000.000  B
                         3300      150.000  A

key  holds  shortest/ms     mean/ms  longest/ms  worst bounce/ms  unmeasured  glitches  1 ms  10    100   1 s   10 s
A        3        8.000      92.667     150.000            0.000           0         0  ....▄▄......██............
B        1     3000.000    3000.000    3000.000            0.000           0         0  ....................██....
The time, the key and the state are read from time_ms, key and state.
The longest hold began at 200 ms.
held longest: B, for 3000.000 ms
";
    assert_eq!(try_holds("--list", LOG).unwrap(), wanted);
}

#[test]
fn json_has_the_same_results() {
    let json: serde_json::Value =
        serde_json::from_str(&try_holds("--json --only B --list", LOG).unwrap()).unwrap();
    let hold = json!({"key": "B", "began": "200", "ms": 3000.0});
    assert_eq!(
        (&json["longest"], &json["holds"], &json["time_unit"]),
        (&json!([hold]), &json!([hold]), &json!("ms"))
    );
    let key = json!({
        "key": "B", "closed": null, "holds": 1, "shortest_ms": 3000.0, "mean_ms": 3000.0, "longest_ms": 3000.0,
        "worst_bounce_ms": 0.0, "unmeasured": 0, "glitches": 0, "still_down_ms": null,
        "histogram": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0],
    });
    assert_eq!((&json["keys"], &json["histogram_from_ms"][10]), (&json!([key]), &json!(2000)));
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let printed = try_holds("--list", LOG.replace('B', "\x1b[2J\u{202e}é")).unwrap();
    assert!(
        printed.contains("held longest: \\u{1b}[2J\\u{202e}é, for") && !printed.contains('\x1b')
    );
}

#[test]
fn it_has_help_and_a_version() {
    assert!(run(&["holds", "--help"], "").unwrap().contains("--closed-low"));
    assert_eq!(
        run(&["--version"], "").unwrap(),
        concat!("dwell ", env!("CARGO_PKG_VERSION"), "\n")
    );
    assert!(run(&["holds", "missing"], "").unwrap_err().starts_with("dwell: missing: "));
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let rows = (0..50_000).map(|at| format!("{at}00,A,down\n{at}50,A,up\n"));
    let mut child = command(&["holds", "-", "--unit=ms", "--list"]).spawn().unwrap();
    child.stdin.take().unwrap().write_all(rows.collect::<String>().as_bytes()).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_may_have_a_name_in_latin_1() {
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(std::ffi::OsStr::from_bytes(b"pr\xfcfung.csv"));
    std::fs::write(&path, LOG).unwrap();
    let output = command(&["holds"]).arg(path).output().unwrap();
    assert!(output.stdout.ends_with(b"held longest: B, for 3000.000 ms\n"));
}
