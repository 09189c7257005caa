//! Source files in six languages. All but Rust need their compilers, so those tests are ignored.

use crate::support::workspace::Workspace;
use std::fs;

const C_SOURCE: &str = r#"#include <stdio.h>
#include <math.h>
char a[1001], b[1001];
inline int larger(int x, int y) { return x > y ? x : y; }
main() {
    int table[1733][1733] = {0}, i, j, new;
#ifndef ONLINE_JUDGE
    freopen("balls.in", "r", stdin);
#endif
    scanf("%s %s", a, b);
    for (i = 0; a[i]; i++)
        for (j = 0; b[j]; j++)
            table[i + 1][j + 1] = a[i] == b[j] ? table[i][j] + 1 : larger(table[i][j + 1], table[i + 1][j]);
    new = table[strlen(a)][j];
    printf("%d\n", (int)sqrt(new * new));
}
"#;

const CPP_SOURCE: &str = r#"#include <bits/stdc++.h>
using namespace std;
char a[1002], b[1002];
int table[1001][1001];
int main() {
    READ;
    int n = strlen(a + 1), m = strlen(b + 1);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            table[i][j] = MAX({table[i - 1][j], table[i][j - 1], table[i - 1][j - 1] + (a[i] == b[j])});
    cout << __gcd(table[n][m], 0) << endl;
}
"#;

const PASCAL_SOURCE: &str =
    "var a, b: ansistring; table: array[0..999, 0..999] of integer; i, j: integer;
function larger(x, y: integer): integer;
begin if x > y then result := x else result := y end;
begin
  readln(a); readln(b);
  for i := 1 to length(a) do
    for j := 1 to length(b) do
      if a[i] = b[j] then table[i, j] := table[i - 1, j - 1] + 1
      else table[i, j] := larger(table[i - 1, j], table[i, j - 1]);
  writeln(table[length(a), length(b)])
end.
";

const RUST_SOURCE: &str = r#"static mut ROW: Vec<u16> = Vec::new();
fn main() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let [balls, baskets]: [String; 2] = rows.try_into().unwrap();
    unsafe {
        ROW.resize(baskets.len() + 1, 0);
        for ball in balls.bytes() {
            let mut diagonal = 0;
            for (j, basket) in baskets.bytes().enumerate() {
                let cell = ROW[j].max(ROW[j + 1]).max(diagonal + u16::from(ball == basket));
                diagonal = std::mem::replace(&mut ROW[j + 1], cell);
            }
        }
        println!("{}", ROW[baskets.len()]);
    }
}
"#;

const JAVA_SOURCE: &str = r#"package school.tasks;
import java.io.*;
// public class Decoy { public static void main(String[] args) {} }
class Reader { static BufferedReader input = new BufferedReader(new InputStreamReader(System.in)); }
public class Main {
    public static void main(String[] args) throws IOException {
        String a = Reader.input.readLine(), b = Reader.input.readLine();
        int[][] table = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i < a.length(); i++)
            for (int j = 0; j < b.length(); j++)
                table[i + 1][j + 1] = a.charAt(i) == b.charAt(j)
                    ? table[i][j] + 1 : Math.max(table[i][j + 1], table[i + 1][j]);
        System.out.println(table[a.length()][b.length()]);
    }
}
"#;

const PYTHON_SOURCE: &str = include_str!("../../src/testing/phrope.py");

fn assert_accepted(name: &str, source: impl AsRef<[u8]>) {
    let workspace = Workspace::new();
    workspace.write_file(name, source);
    workspace.expect_acceptance(&["balls", "--", name]);
    assert_eq!(fs::read_dir(&workspace.directory).unwrap().count(), 1);
    assert_eq!(workspace.count_temporary_files(), 0);
}

/// Returns the verdict.
fn reject_source(task_and_options: &[&str], name: &str, source: &str) -> String {
    let workspace = Workspace::new();
    workspace.write_file(name, source);
    workspace.expect_rejection(&[task_and_options, &["--", name]].concat()).verdict
}

#[test]
fn rust_is_built_in_any_edition() {
    assert_accepted("B1. Balls.rs", RUST_SOURCE);
    let textbook = jury::tasks::balls::TASK.package.textbook;
    assert_accepted(
        "chain.rs",
        textbook.replace("fn main() {", "fn main() { if let 1 = 1 && true {}"),
    );
    assert_accepted("old.rs", textbook.replace("previous", "async") + "\r\n\x1a");
}

#[test]
fn a_compilation_error_shows_the_first_build() {
    let workspace = Workspace::new();
    workspace.write_file("mine.rs", "fn main() {\n    let x: u8 = \"\x1b[2J\";\n}");
    let rejection = workspace.expect_rejection(&["balls", "mine.rs"]);
    assert!(
        rejection.verdict.starts_with("compilation error") && rejection.report.contains(".rs:2:")
    );
}

#[test]
fn parallel_runs_report_the_first_failure_in_order() {
    let source = jury::tasks::balls::TASK.package.textbook.replace(
        "    println!",
        "    std::fs::File::create_new(\"own\").unwrap();
        if input == \"b\\nb\\n\" { std::thread::sleep(std::time::Duration::from_millis(300)); }
        if input.len() < 10 { return; }
        println!",
    );
    let verdict = reject_source(&["balls"], "mine.rs", &source);
    assert_eq!(verdict, "wrong answer on small input 1: expected '1', found nothing");
}

#[test]
fn sanitize_finds_an_overflow_in_rust() {
    let source =
        RUST_SOURCE.replace("let mut diagonal = 0;", "let mut diagonal = 0; let _ = ball * 3;");
    let verdict = reject_source(&["balls", "--sanitize"], "mine.rs", &source);
    assert!(verdict.starts_with("runtime error on sample 1: line 8,"), "{verdict}");
}

#[test]
#[ignore = "needs gcc"]
fn c_with_old_habits_and_a_large_frame() {
    assert_accepted("BALLS.C", C_SOURCE);
}

#[test]
#[ignore = "needs g++"]
fn cpp_in_three_standards() {
    for (read, max) in [
        (r#"scanf("%s %s", a + 1, b + 1)"#, "ranges::max"),
        ("cin >> a + 1 >> b + 1", "max"),
        ("gets(a + 1); gets(b + 1)", "max"),
    ] {
        assert_accepted("-balls $(x).cc", CPP_SOURCE.replace("READ", read).replace("MAX", max));
    }
}

#[test]
#[ignore = "needs g++"]
fn sanitize_names_the_line_of_a_bad_index_and_ignores_a_leak() {
    let source = "#include <bits/stdc++.h>
        std::vector<int> adjacency[6];
        int main() {
            int n, m, k, a, b;
            for (std::cin >> n >> m >> k; m--; adjacency[a].push_back(b)) std::cin >> b >> a;
        }";
    let verdict = reject_source(&["trip", "--sanitize"], "mine.cpp", source);
    assert!(verdict.starts_with("runtime error on sample 1: line 5,"), "{verdict}");
    let source =
        "#include <cstdio>\nint* volatile p;\nint main() { p = new int[9]; p = 0; puts(\"5\"); }";
    let verdict = reject_source(&["balls", "--sanitize"], "mine.cpp", source);
    assert_eq!(verdict, "wrong answer on sample 2: expected '9', found '5'");
}

#[test]
#[ignore = "needs fpc"]
fn pascal_with_result_and_with_range_checks() {
    assert_accepted("my balls.PAS", PASCAL_SOURCE);
    let source = PASCAL_SOURCE.replace("0..999]", "0..8]");
    let verdict = reject_source(&["balls", "--sanitize"], "mine.pas", &source);
    assert!(verdict.starts_with("runtime error on sample 1: line 9,"), "{verdict}");
}

#[test]
#[ignore = "needs javac"]
fn java_with_a_package_and_a_byte_order_mark() {
    assert_accepted("balls.java", format!("\u{feff}{JAVA_SOURCE}"));
}

#[test]
#[ignore = "needs python3"]
fn python_with_a_cp1251_comment_beside_a_queue_module() {
    let workspace = Workspace::new();
    workspace.write_file("queue.py", "raise SystemExit(1)");
    workspace.write_file(
        "mine.py",
        [b"# \xe7\xe0\xe4\xe0\xf7\xe0\nimport queue\n", PYTHON_SOURCE.as_bytes()].concat(),
    );
    workspace.expect_acceptance(&["phrope", "--", "./mine.py"]);
    assert!(reject_source(&["phrope"], "mine.py", "print 'old'").starts_with("compilation error"));
}
