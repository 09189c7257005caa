//! Time, memory, stack and output limits, and the cleanup of processes.

#![cfg(target_os = "linux")]

use crate::support::workspace::Workspace;
use crate::support::{Outcome, extract_numbers, get_binary_path, run_with_stdin, wait_until};
use nix::sys::resource::{Resource, getrlimit};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs, hint, thread};

const BACKGROUND_CHILD: &str = "sleep 300 & echo $! > pid";
const ALLOCATOR: &str = "fn main() {
    let megabytes: usize = std::env::var(\"MEGABYTES\").unwrap().parse().unwrap();
    let blocks: Vec<Vec<u8>> = (0..megabytes).map(|_| vec![1; 1 << 20]).collect();
    std::thread::sleep(std::time::Duration::from_secs(300));
    std::hint::black_box(blocks);
}";

/// Waits for the exit of the process whose ID is in the file `pid`.
fn assert_child_exits(workspace: &Workspace) {
    let path = format!("/proc/{}/stat", workspace.read_file("pid").trim().parse::<u32>().unwrap());
    assert!(wait_until(|| fs::read_to_string(&path).map_or(true, |stat| stat.contains(") Z "))));
}

/// Each script gets the `expected` verdict, and a child that it leaves behind is killed.
#[track_caller]
fn assert_stopped(task_and_options: &[&str], scripts: &[&str], expected: &str) {
    let workspace = Workspace::new();
    for script in scripts {
        let script = format!("{BACKGROUND_CHILD}; {script}");
        assert_eq!(
            workspace.reject_script(task_and_options, &script).verdict,
            expected,
            "{script}"
        );
        assert_child_exits(&workspace);
    }
}

#[test]
fn the_time_limit_counts_the_cpu_time_of_children() {
    assert_stopped(
        &["balls", "--time-limit=0.2"],
        &["while :; do :; done", "(while :; do :; done) & wait", "balls; yes >&2"],
        "time limit exceeded on sample 1: over 0.2 s of CPU time",
    );
}

#[test]
fn an_idle_solution_is_stopped() {
    assert_stopped(
        &["balls", "--time-limit=0.25"],
        &["sleep 300", "exec >&- 2>&-; sleep 300", "kill -STOP $$"],
        "time limit exceeded on sample 1: idle, sleeping or waiting, for 0.75 s",
    );
}

/// bash's job control puts the child in a process group of its own.
#[test]
fn a_child_in_another_process_group_does_not_survive_a_short_run() {
    let workspace = Workspace::new();
    workspace.expect_rejection(&[
        "balls",
        "--",
        "bash",
        "-c",
        &format!("set -m; {BACKGROUND_CHILD}"),
    ]);
    assert_child_exits(&workspace);
}

/// Where core dumps are piped to a program, no other limit stops them.
#[test]
fn the_core_size_limit_is_one_byte() {
    let script = "awk '/Max core file size/ { print $5 }' /proc/self/limits";
    let verdict = Workspace::new().reject_script(&["balls"], script).verdict;
    let (_, hard_limit) = getrlimit(Resource::RLIMIT_CORE).unwrap();
    assert!(verdict.ends_with(&format!("found '{}'", hard_limit.min(1))), "{verdict}");
}

#[test]
fn a_sleep_past_the_time_limit_is_accepted() {
    let script = "[ -e started ] || { touch started; sleep 1.2; }; exec phrope";
    Workspace::new().expect_acceptance(&["phrope", "--time-limit=1", "--", "sh", "-c", script]);
}

/// At the lowest priority, the solution waits for a core far longer than its time limit.
#[test]
fn busy_cores_do_not_change_the_verdict() {
    let is_finished = AtomicBool::new(false);
    let script = "[ -e started ] && exit; touch started
        nice -n 19 sh -c 'i=0; while [ $i -lt 20000 ]; do i=$((i + 1)); done'; exec phrope";
    let outcome = thread::scope(|scope| {
        for _ in 0..2 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_finished.load(Relaxed) {
                    hint::spin_loop();
                }
            });
        }
        let arguments = ["test", "phrope", "--time-limit=0.3", "--", "sh", "-c", script];
        let outcome = std::panic::catch_unwind(|| Workspace::new().run_jury(&arguments));
        is_finished.store(true, Relaxed);
        outcome.unwrap()
    });
    assert!(
        outcome.stdout.ends_with("on sample 2: expected '0 0', found nothing\n"),
        "{outcome:?}"
    );
}

#[test]
fn endless_output_is_a_wrong_answer() {
    assert_stopped(
        &["balls"],
        &["yes", "balls; yes ''", "cat /dev/zero"],
        "wrong answer on sample 1: the output is longer than 1 MB",
    );
}

#[test]
fn the_memory_limit_counts_all_children() {
    let (_directory, program) = crate::support::compile_rust(ALLOCATOR, 1);
    for script in ["MEGABYTES=3000 exec $0", "export MEGABYTES=600; $0 & $0"] {
        let arguments =
            ["balls", "--time-limit=60", "--", "sh", "-c", script, program.to_str().unwrap()];
        let verdict = Workspace::new().expect_rejection(&arguments).verdict;
        assert_eq!(verdict, "memory limit exceeded on sample 1: over 1024 MB");
    }
}

/// trip's tests make jury itself hold tens of megabytes.
#[test]
fn the_memory_figure_excludes_jury() {
    let workspace = Workspace::new();
    workspace.expect_acceptance(&["trip", "--", "sh", "-c", "trip | tee -a answers"]);
    workspace.write_file("index", "0");
    let script = "read i < index; echo $((i + 1)) 1<> index
        while read answer && [ $i -gt 0 ]; do i=$((i - 1)); done < answers; echo $answer";
    let verdict = workspace.expect_acceptance(&["trip", "--", "sh", "-c", script]);
    assert!((1..=5).contains(extract_numbers(&verdict).last().unwrap()), "{verdict}");
}

#[test]
fn a_large_stack_frame_is_accepted() {
    let workspace = Workspace::new();
    // Only the sample pays for filling the frame.
    let function =
        "#[inline(never)] fn fill_frame() { std::hint::black_box(&mut [0u8; 12 << 20]); }";
    let call = r#"if input == "20 17\n" { fill_frame(); } println!"#;
    let short_solution = jury::phrope::TASK.package.short_solution;
    workspace.write_file("mine.rs", short_solution.replace("println!", call) + function);
    let verdict = workspace.expect_acceptance(&["phrope", "mine.rs"]);
    assert!(*extract_numbers(&verdict).last().unwrap() >= 12, "{verdict}");
}

#[test]
fn a_signal_to_jury_kills_the_solution_and_removes_temporary_files() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let workspace = Workspace::new();
        let script = format!("trap '' INT TERM HUP; {BACKGROUND_CHILD}; wait");
        // The test runner may itself have been started with the signal ignored.
        let mut command = workspace.create_command("env");
        command.arg("--default-signal").arg(get_binary_path("jury"));
        let jury = command
            .args(["test", "trip", "--time-limit=300", "--", "sh", "-c", &script])
            .spawn()
            .unwrap();
        assert!(wait_until(|| workspace.read_file("pid").ends_with('\n')));
        kill(Pid::from_raw(jury.id() as i32), signal).unwrap();
        assert_eq!(Outcome::wait_for(jury).status, None);
        assert_child_exits(&workspace);
        assert_eq!(workspace.count_temporary_files(), 0);
    }
}

#[test]
fn an_ignored_sighup_stays_ignored_and_sigchld_is_reset() {
    let workspace = Workspace::new();
    let mut command = workspace.create_command("env");
    command.arg("--ignore-signal=HUP,CHLD").arg(get_binary_path("jury"));
    command.args(["test", "phrope", "--", "sh", "-c", "kill -HUP $PPID; exec phrope"]);
    assert!(run_with_stdin(&mut command, b"").into_stdout().starts_with("accepted"));
}
