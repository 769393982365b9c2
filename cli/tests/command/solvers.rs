//! LeetCode's text, as it is typed or pasted.

use crate::run;

const KEY: &str = "slowest key: 'c', held for 20 ticks\n";
const PUSH: &str = "longest push: button 1, held for 6 ticks\n";

#[test]
fn with_no_arguments_it_solves_an_example_of_each() {
    assert_eq!(run(&[], ""), Ok(format!("{KEY}{PUSH}")));
}

#[test]
fn a_log_gives_the_same_answer_from_any_site_as_arguments_or_through_a_pipe() {
    let both = format!("{KEY}{PUSH}");
    let cases = [
        ("[9,29,49,50] cbcd", KEY),
        ("[9,29,49,50]\n\"cbcd\"\n", KEY),
        ("[9,29,49,50]\\n\"cbcd\"", KEY),
        ("Input: releaseTimes = [9, 29, 49, 50], keysPressed = cbcd", KEY),
        ("Input ：releaseTimes\u{a0}= [9，29,49,50]，keysPressed = “cbcd”", KEY),
        (
            "输入：releaseTimes = [9,29,49,50], keysPressed = 'cbcd'\n输出：\"c\"\n解释：29 - 9 = 20",
            KEY,
        ),
        (
            "Input\nreleaseTimes =\n[9,29,49,50]\nkeysPressed =\n\"cbcd\"\n\nUse Testcase\nOutput\n\"c\"",
            KEY,
        ),
        ("**Input:** `events = [ [1, 2], [2,5],[3,9],[1,15] ]`", PUSH),
        (
            "Example 1:\nInput: [9,29,49,50] cbcd\nOutput: c, as keysPressed[1]\nInput: [[1,2],[2,5],[3,9],[1,15]]",
            &both,
        ),
        ("[9,29] \"12\"", "slowest key: '2', held for 20 ticks\n"),
        ("[[10,5],[1,7]]", "longest push: button 10, held for 5 ticks\n"),
    ];
    for (log, answer) in cases {
        let words: Vec<_> =
            ["solvers"].into_iter().chain(log.split(' ')).filter(|&it| it != "-").collect();
        assert_eq!(run(&words, "").as_deref(), Ok(answer), "{log}");
        assert_eq!(run(&["solvers"], log).as_deref(), Ok(answer), "{log}");
    }
}

#[test]
fn any_other_shape_is_refused_with_its_cause() {
    let cases = [
        ("releaseTimes = [9,29,49,50]", "expected the keys"),
        ("[9,29,49] 123", "but found: 123"),
        ("[9,29] \"éa\"", "ASCII letters"),
        ("[[1,2,3,4]]", "pairs of a key and a time"),
        ("[9,-29] cb", "near: [9,-29]"),
        ("[[1,2],[4294967296,5]]", "from 0 to 4294967295"),
        ("[1.5] c", "whole numbers"),
        ("10, 5, 1, 7", "expected a list"),
        ("[9,29] cb d", "but found: d"),
        ("[9,29,49,50] cbc", "4 times, but 3 keys"),
        ("[9,29,28] cbc", "event 3 is out of order"),
        ("[]", "no event"),
        ("", "but the text ends"),
    ];
    for (log, cause) in cases {
        let said = run(&["solvers", "-"], log).expect_err(log);
        assert!(said.contains(cause), "{log} gave {said}");
    }
}
