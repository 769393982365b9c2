//! Logs that have a row for each press and release.

use crate::{holds, prints, refuses, try_holds};

#[test]
fn columns_are_found_by_their_titles_in_any_order() {
    let files = [
        "time_ms,key,state / 1000,A,down / 1120,A,up",
        "Event,KEY,Elapsed (ms),User / keydown,A,1000,7 / keyup,A,1120,7",
        "ts_us,id,key,action / 1000000,1,A,PRESS / 1120000,2,A,RELEASE",
        "timestampMs,char,keyCode,type / 1000,a,A,KeyDown / 1120,!,A,KeyUp",
        "time_ms,pin,level / 1000,A,LOW / 1120,A,HIGH",
        "time_ms;button;pressed / 1000;A;true / 1120;A;false",
        "Time (ms),Device,Action,Details / 5,Keys,Press,B / 20,Keys,Release,B / 1000,Keys,Press,A / 1120,Keys,Release,A",
        "date,key,state / 2027-01-02 09:30:00.950,A,d / 2027-01-02 09:30:01.070,A,u",
        "time,key,state / 09:30:00.95,A,down / 09:30:01.07,A,up",
        "P,A,1.0 / R,A,1.12",
        "time_ms,key,state / 1000,A,down / time_ms,key,state / 1120,A,up",
        "time_ms,button,state / 900,None,Move / 1000,A,Pressed / 1050,None,Drag / 1120,A,Released",
    ];
    for file in files {
        prints("", file, &["held longest: A, for 120.000 ms"]);
    }
}

#[test]
fn keys_may_be_named_as_titles_and_states_are() {
    let file = "time_ms,key,event / 100,Down,down / 180,Down,up / 200,Up,down / 300,Up,up";
    prints("", file, &["Up, for 100.000 ms"]);
    prints("", "1.0,t,down / 1.1,t,up / 2.0,5,down / 2.2,5,up", &["t 1 100.000", "5 1 200.000"]);
    prints("", "key,time_ms,state / #,100,down / #,180,up", &["#, for 80.000 ms"]);
    prints("", "time_ms,key,state / 100,\",\",down / 180,\",\",up", &[",, for 80.000 ms"]);
    prints(
        "",
        "time_ms,key,state / 100, ,down / 150,,down / 180, ,up",
        &["(space), for 80.000 ms", "no key: 1."],
    );
}

#[test]
fn what_is_not_sure_is_refused_with_the_option_that_settles_it() {
    let cases = [
        ("1000,A,down / 1120,A,up", "--unit", "--unit ms"),
        ("time,key,state / 1000.5,A,down / 1120.5,A,up", "120 s on average", "--unit ms"),
        ("time,sent time,key,state / 1.0,5.0,A,down / 1.12,6.0,A,up", "--time", "--time TIME"),
        ("7,1000,A,down / 8,1120,A,up", "--time", "--time 2 --key 3 --unit ms"),
        ("time_ms,left,right,state / 1000,x,A,down / 1120,x,A,up", "--key", "--key right"),
        ("time_ms,who,what / 1000,A,1 / 1120,A,0", "--key and --state", "--key who --state what"),
    ];
    for (file, advice, options) in cases {
        refuses("", file, advice);
        prints(options, file, &["held longest: A, for 120.000 ms"]);
    }
    refuses(
        "--key who",
        "time_ms,key,state / 1,A,down",
        "none of the columns, which are time_ms, key and state",
    );
    let latin_1 = try_holds("", b"Time [\xb5s],key,state\n1000,A,down\n9000,A,up\n");
    assert!(latin_1.unwrap_err().contains("--unit"));
}

#[test]
fn what_is_assumed_is_said() {
    prints("", "1.5,A,down / 1.62,A,up", &["taken to be seconds", "120.000 ms"]);
    prints("", "time_s,key,state / 1,A,down / 3,A,up", &["whole seconds"]);
}

#[test]
fn a_log_of_levels_is_no_capture() {
    let file = "time_ms,button_id,state / 1000,0,1 / 1120,0,0 / 2000,1,1 / 2300,1,0";
    prints("", file, &["held longest: 1, for 300.000 ms", "Closed is high for 0 and 1"]);
    // This one first says how each pin stands.
    let file = "time_ms,pin,level / 0,2,1 / 0,3,1 / 900,2,0 / 1000,2,1 / 5000,2,0 / 5200,2,1";
    prints("", file, &["held longest: 2, for 200.000 ms", "add --closed-high"]);
}

#[test]
fn a_log_is_exact_through_auto_repeat_and_since_1970() {
    let log = "1798700000.000001,a,down\n1798700000.5,a,down\n1798700000.53,a,repeat\n\
               1798700002.000002,a,up\n1798700000.03,Shift,DOWN\n1798700000.11,Shift,Up\n";
    let answer =
        ["a 1 2000.001 2000.001 2000.001 0.000 0 0", "Shift 1 80.000 80.000 80.000 0.000 0 0"];
    assert_eq!(holds("", log)[..2], answer);
    assert_eq!(holds("", format!("time,key,state\n{log}"))[..2], answer);
}

#[test]
fn a_hold_whose_release_was_lost_or_renamed_is_unmeasured() {
    let renamed = "time_ms,key,event / 200,A,down / 280,a,up / 1500,A,down / 1570,A,up";
    prints(
        "",
        renamed,
        &["A 0 - - - 0.000 1 0", "A release of a had no press", "No hold was measured."],
    );
    let late = "time_ms,key,event / 200,A,down / 9000,A,down / 9070,A,up";
    prints("", late, &["A 1 70.000 70.000 70.000 0.000 1 0", "release was lost: 1."]);
    let typed_on = "time_ms,key,event / 200,A,down / 300,B,down / 350,B,up / 500,A,down / 570,A,up";
    prints("", typed_on, &["A 1 70.000 70.000 70.000 0.000 1 0"]);
}

#[test]
fn a_bad_row_is_refused_by_its_line() {
    let cases = [
        ("1.0,a,down / 2,a,up / 3,\",down / 4,a,down / 5,\",up", "line 3: a quote is left open"),
        ("t_ms,key,state / 2,a,down / 1,a,up", "line 3: time went backwards for a"),
        ("t_ms,key,state / 1,a,down / 2,a,dwon / 3,a,up", "line 3: the state is \"dwon\""),
        ("t_ms,key,state / 1,a,runter / 2,a,hoch", "line 2: the state is \"runter\""),
        ("date,key,state / 1/2/2027 09:30:00,a,down", "must be like 0.25"),
        ("t_ms,key,state / 1,a,down / 2,,,down", "line 3: it has 4 cells"),
    ];
    for (file, cause) in cases {
        refuses("", file, cause);
    }
}

/// The file is long enough for several batches, and the pairing here is the plain one.
#[test]
fn a_long_log_agrees_with_pairing_its_rows() {
    let (mut file, mut time, mut seed) = (String::from("time_us,key,state\n"), 0, 1629u64);
    let (mut since, mut all) = ([None; 7], [const { Vec::new() }; 7]);
    for _ in 0..100_000 {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let key = (seed >> 40) as usize % 7;
        time += 5001 + (seed >> 20) % 90_000;
        all[key].extend(since[key].map(|since| time - since));
        since[key] = since[key].xor(Some(time));
        file += &format!("{time},{key},{}\n", if since[key].is_some() { "down" } else { "up" });
    }
    let json: serde_json::Value =
        serde_json::from_str(&try_holds("--json --list", file).unwrap()).unwrap();
    for (key, durations) in all.iter().enumerate() {
        let key = key.to_string();
        let listed = json["holds"].as_array().unwrap().iter().filter(|it| it["key"] == key);
        assert!(
            listed
                .map(|it| (it["ms"].as_f64().unwrap() * 1e3).round() as u64)
                .eq(durations.iter().copied())
        );
        let row = json["keys"].as_array().unwrap().iter().find(|it| it["key"] == key).unwrap();
        assert_eq!(row["holds"], durations.len());
        assert_eq!(row["longest_ms"], *durations.iter().max().unwrap() as f64 / 1e3);
    }
}
