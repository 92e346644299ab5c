use crate::pty::Terminal;

const README: &str = include_str!(concat!("../../", env!("CARGO_PKG_README")));

/// Types what the transcript shows as typed, and expects the rest of it back.
#[test]
fn the_transcript_is_true() {
    let (_, rest) = README.split_once("$ target/debug/memory-cli ").unwrap();
    let (args, transcript) = rest.split_once("```").unwrap().0.split_once('\n').unwrap();
    let transcript = transcript.replace("(50 blank lines)\n", &"\n".repeat(50));

    let mut terminal = Terminal::start(&args.split(' ').collect::<Vec<_>>(), &[("NO_COLOR", "1")]);
    let printed =
        |terminal: &Terminal| String::from_utf8_lossy(&terminal.raw).replace("\r\n", "\n");
    let mut expected = String::new();
    for line in transcript.lines() {
        match ["row):", "go on:"].iter().find_map(|end| Some(line.find(end)? + end.len())) {
            Some(end) => {
                let (prompt, typed) = (&line[..end], line[end..].trim());
                expected += &format!("{prompt} ");
                terminal.until(|terminal| printed(terminal).len() >= expected.len());
                assert_eq!(printed(&terminal), expected);
                terminal.linger(if typed.is_empty() { 600 } else { 0 }).press(typed).press("\r");
                expected += typed;
            }
            None => expected += line,
        }
        expected.push('\n');
    }
    assert!(terminal.ended().success());
    assert_eq!(printed(&terminal), expected);
}
