//! duel: three duellists of known accuracy fire in turn, in an order drawn by lot, until one is
//! left. Whom should each aim at, and what are his chances?
//!
//! Input:  three accuracies, and optionally `is_fixed` for the order 1, 2, 3.
//! Output: the three chances to survive, and the targets for each firing order.
//! Idea:   a round of misses changes nothing, so only the next hit matters, and the duel is a tree
//!         two hits deep. The top two aim at each other; the third picks the air or the top one.
//! Cost:   O(1) operations on big numbers.
//! Names:  a sequential truel; a subgame-perfect equilibrium in stationary strategies.
//! Tested: against published values, a shot-by-shot evaluation, and a simulation.
//! Proof:  docs/duel.md

mod console;

use console::InputError;
use num_bigint::BigUint;
use num_traits::{One, Zero};
use std::fmt;

const MAX_ACCURACY_CHARS: usize = 100;

const HELP: &str = "\
duel: whom should each of three duellists aim at, and who survives?

They draw lots for a firing order and keep to it until one is left. A hit
kills. On his turn a duellist aims at whom he likes, or fires into the air.

Input:   three accuracies, above 0 and at most 1, written like 0.8, 80% or 4/5.
         Add 'fixed' for the order 1 2 3, with no lots.
Output:  the three chances to survive. Then, for each firing order, the targets
         of duellists 1, 2 and 3. --explain also draws the probability tree.
Example: echo 1 0.8 0.5 | duel    prints 3/10 8/45 47/90, then the targets
";

const RULES: &str = "\
duel: three duellists fire in turn, until only one is left.

Each hits with his own accuracy, and a hit kills. On his turn a duellist aims
at whom he likes, or fires into the air. All three make their best choice.

";

const LEGEND: &str = "
The first line has the chances that duellists 1, 2 and 3 survive. Each line
after it has a firing order, and then the targets of duellists 1, 2 and 3.

";

const PROMPTS: &[&str] = &[
    "Accuracies of the three duellists, such as 1 0.8 0.5: ",
    "Accuracies of duellists 2 and 3: ",
    "Accuracy of duellist 3: ",
    "Type fixed for the order 1 2 3, or press Enter to draw lots: ",
];

type Fraction = num_rational::Ratio<BigUint>;
type Accuracies = [Fraction; 3];

/// Counted from 0, and printed from 1.
#[derive(Clone, Copy, PartialEq)]
struct Duellist(usize);

type Order = [Duellist; 3];
/// By duellist, while all three are alive. `None` fires into the air.
type Targets = [Option<Duellist>; 3];

/// The targets, and their outcome, under one firing order.
struct Strategy {
    order: Order,
    targets: Targets,
    tree: Tree,
    probabilities: Probabilities,
}

enum Tree {
    Survivor(Duellist),
    /// Each hit is the next one with probability `weight / total`.
    NextHit {
        hits: Vec<Hit>,
        total: BigUint,
    },
}

struct Hit {
    shooter: Duellist,
    victim: Duellist,
    weight: BigUint,
    subtree: Tree,
}

/// Duellist i survives with probability `numerators[i] / denominator`. Reducing a fraction
/// costs far more than the arithmetic, so it is deferred until printing.
struct Probabilities {
    numerators: [BigUint; 3],
    denominator: BigUint,
}

pub fn run(input: &str, explain: bool) -> Result<String, InputError> {
    let (accuracies, orders) = parse(input)?;
    let strategies: Vec<Strategy> =
        orders.into_iter().map(|order| solve(&accuracies, order)).collect();
    let one = BigUint::one();
    let parts = strategies.iter().map(|strategy| (&one, &strategy.probabilities));
    let Probabilities { numerators, denominator } =
        compute_weighted_mean(parts, &strategies.len().into());
    let overall = numerators.map(|numerator| Fraction::new(numerator, denominator.clone()));

    let mut output = join_with_spaces(&overall) + "\n";
    for Strategy { order, targets, .. } in &strategies {
        let names = targets.map(|target| target.map_or("air".into(), |target| target.to_string()));
        output += &format!("{}: {}\n", join_with_spaces(order), join_with_spaces(&names));
    }
    Ok(if explain { output + &format_explanation(&overall, &strategies) } else { output })
}

fn solve(accuracies: &Accuracies, order: Order) -> Strategy {
    let mut ranking = order;
    // The sort is stable, so of two equals the earlier in the order ranks higher.
    ranking.sort_by(|a, b| accuracies[b.0].cmp(&accuracies[a.0]));
    let [top, second, third] = ranking;
    let mut targets = [None; 3];
    targets[top.0] = Some(second);
    targets[second.0] = Some(top);

    // The third chooses at his own turn, even if an accuracy of 1 means that it never comes. A miss
    // equals firing into the air, so he aims exactly when a hit raises his survival probability.
    let mut order_from_third = order;
    while order_from_third[0] != third {
        order_from_third.rotate_left(1);
    }
    let evaluate =
        |alive: &[_]| compute_probabilities(&build_outcome_tree(accuracies, alive, &targets));
    let (if_passing, if_hitting) = (evaluate(&order_from_third), evaluate(&[second, third]));
    if if_hitting.is_better_for(third, &if_passing) {
        targets[third.0] = Some(top);
    }

    let tree = build_outcome_tree(accuracies, &order, &targets);
    Strategy { order, targets, probabilities: compute_probabilities(&tree), tree }
}

/// `alive` lists the duellists in firing order.
fn build_outcome_tree(accuracies: &Accuracies, alive: &[Duellist], targets: &Targets) -> Tree {
    let shots: Vec<_> = match *alive {
        [survivor] => return Tree::Survivor(survivor),
        [a, b] => vec![(a, b), (b, a)],
        _ => alive.iter().filter_map(|&shooter| Some((shooter, targets[shooter.0]?))).collect(),
    };
    // Count the equally likely outcomes of one round, and exclude those with no hit.
    let outcome_count: BigUint =
        shots.iter().map(|(shooter, _)| accuracies[shooter.0].denom()).product();
    let (mut miss_count, mut hits) = (outcome_count.clone(), Vec::new());
    for (shooter, victim) in shots {
        let weight = &miss_count / accuracies[shooter.0].denom() * accuracies[shooter.0].numer();
        miss_count -= &weight;
        if !weight.is_zero() {
            let following = alive.iter().cycle().skip_while(|&&next| next != shooter).skip(1);
            let mut survivors: Vec<_> = following.take(alive.len()).copied().collect();
            survivors.retain(|&duellist| duellist != victim);
            let subtree = build_outcome_tree(accuracies, &survivors, targets);
            hits.push(Hit { shooter, victim, weight, subtree });
        }
    }
    Tree::NextHit { hits, total: outcome_count - miss_count }
}

fn compute_probabilities(tree: &Tree) -> Probabilities {
    match tree {
        Tree::Survivor(survivor) => Probabilities {
            numerators: [0, 1, 2].map(|index| (index == survivor.0).into()),
            denominator: BigUint::one(),
        },
        Tree::NextHit { hits, total } => {
            let parts: Vec<_> =
                hits.iter().map(|hit| compute_probabilities(&hit.subtree)).collect();
            compute_weighted_mean(hits.iter().map(|hit| &hit.weight).zip(&parts), total)
        }
    }
}

/// The distribution in which each part applies with probability `weight / total`.
fn compute_weighted_mean<'a>(
    parts: impl Iterator<Item = (&'a BigUint, &'a Probabilities)>,
    total: &BigUint,
) -> Probabilities {
    let mut sum = Probabilities { numerators: Default::default(), denominator: BigUint::one() };
    for (weight, part) in parts {
        let scale = weight * &sum.denominator;
        for (numerator, addend) in sum.numerators.iter_mut().zip(&part.numerators) {
            *numerator *= &part.denominator;
            *numerator += addend * &scale;
        }
        sum.denominator *= &part.denominator;
    }
    sum.denominator *= total;
    sum
}

impl Probabilities {
    fn is_better_for(&self, Duellist(index): Duellist, other: &Probabilities) -> bool {
        &self.numerators[index] * &other.denominator > &other.numerators[index] * &self.denominator
    }
}

impl fmt::Display for Duellist {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.0 + 1)
    }
}

fn join_with_spaces([a, b, c]: &[impl fmt::Display; 3]) -> String {
    format!("{a} {b} {c}")
}

// --explain

fn format_explanation(overall: &[Fraction; 3], strategies: &[Strategy]) -> String {
    let mut text = "\n".to_string();
    for (duellist, probability) in (1..).zip(overall) {
        let hundredths = (probability * BigUint::from(10_000u32)).round().to_integer();
        let (percent, decimals) = (&hundredths / 100u32, &hundredths % 100u32);
        text += &format!("duellist {duellist}: {percent}.{decimals:02}%\n");
    }
    text += "\nA branch is the next hit and its chance, with the misses before it folded in.\n";
    text += "A leaf ends with the chance of its whole path.\n";

    let mut groups: Vec<(&Tree, Vec<String>)> = Vec::new();
    for Strategy { order, tree, .. } in strategies {
        match groups.iter_mut().find(|(other, _)| are_trees_equal(tree, other)) {
            Some((_, orders)) => orders.push(join_with_spaces(order)),
            None => groups.push((tree, vec![join_with_spaces(order)])),
        }
    }
    for (tree, orders) in groups {
        let probability = Fraction::new(orders.len().into(), strategies.len().into());
        text += &format!("\norder {} ({probability})", orders.join(" or "));
        text += &format_tree(tree, &probability, "");
    }
    text
}

fn are_trees_equal(a: &Tree, b: &Tree) -> bool {
    let (Tree::NextHit { hits: a, total: a_total }, Tree::NextHit { hits: b, total: b_total }) =
        (a, b)
    else {
        // The same two hits leave the same survivor.
        return true;
    };
    // Each list's probabilities add up to 1, so neither can be a proper prefix of the other.
    a.iter().zip(b).all(|(a, b)| {
        (a.shooter, a.victim, &a.weight * b_total) == (b.shooter, b.victim, &b.weight * a_total)
            && are_trees_equal(&a.subtree, &b.subtree)
    })
}

/// Ends the current line and draws `tree` below it. `path_probability` is that of its root.
fn format_tree(tree: &Tree, path_probability: &Fraction, indent: &str) -> String {
    match tree {
        Tree::Survivor(survivor) => format!(" -> {survivor} survives: {path_probability}\n"),
        Tree::NextHit { hits, total } => {
            let mut text = "\n".to_string();
            for (Hit { shooter, victim, weight, subtree }, number) in hits.iter().zip(1..) {
                let (branch_prefix, child_indent) =
                    if number == hits.len() { ("`- ", "   ") } else { ("|- ", "|  ") };
                let probability = Fraction::new(weight.clone(), total.clone());
                text += &format!("{indent}{branch_prefix}{shooter} hits {victim} ({probability})");
                let indent = format!("{indent}{child_indent}");
                text += &format_tree(subtree, &(path_probability * probability), &indent);
            }
            text
        }
    }
}

// Parsing

/// The accuracies, and the possible firing orders in dictionary order.
fn parse(input: &str) -> Result<(Accuracies, Vec<Order>), InputError> {
    let mut tokens = input.split_whitespace().peekable();
    let [a, b, c] = [1, 2, 3].map(|duellist| {
        parse_accuracy(tokens.next())
            .map_err(|error| error.add_context(&format!("duellist {duellist}")))
    });
    let accuracies = [a?, b?, c?];
    let is_fixed = tokens.next_if(|token| token.eq_ignore_ascii_case("fixed")).is_some();
    if let extra @ Some(_) = tokens.next() {
        let expected = if is_fixed {
            "nothing after 'fixed'"
        } else {
            "'fixed' or nothing after the accuracies"
        };
        return Err(InputError::mismatch(expected, extra));
    }
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let orders = orders.iter().take(if is_fixed { 1 } else { 6 }).map(|order| order.map(Duellist));
    Ok((accuracies, orders.collect()))
}

fn parse_accuracy(token: Option<&str>) -> Result<Fraction, InputError> {
    if token.is_some_and(|token| token.chars().count() > MAX_ACCURACY_CHARS) {
        return Err(InputError::mismatch(
            &format!("at most {MAX_ACCURACY_CHARS} characters"),
            token,
        ));
    }
    let Some((numerator, denominator)) = token.and_then(parse_ratio) else {
        return Err(InputError::mismatch("an accuracy such as 0.8, 80% or 4/5", token));
    };
    if numerator.is_zero() || numerator > denominator {
        let parts = token.unwrap_or_default().split('/').map(console::strip_leading_zeros);
        let shortened_token = parts.collect::<Vec<_>>().join("/");
        return Err(InputError::mismatch(
            "an accuracy above 0 and at most 1 (100%)",
            Some(&shortened_token),
        ));
    }
    Ok(Fraction::new(numerator, denominator))
}

/// A fraction, a decimal or a percentage, as a numerator and a denominator.
fn parse_ratio(token: &str) -> Option<(BigUint, BigUint)> {
    let parse_integer = |text: &str| console::get_digits(text)?.parse::<BigUint>().ok();
    if let Some((numerator, denominator)) = token.split_once('/') {
        return parse_integer(numerator).zip(parse_integer(denominator));
    }
    let (decimal, percent_exponent) =
        token.strip_suffix('%').map_or((token, 0), |percent| (percent, 2));
    let (integer_digits, fraction_digits) = match decimal.split_once(['.', ',']) {
        Some((_, fraction_digits))
            if !fraction_digits.starts_with(|first: char| first.is_ascii_digit()) =>
        {
            return None;
        }
        parts => parts.unwrap_or((decimal, "")),
    };
    Some((
        parse_integer(&[integer_digits, fraction_digits].concat())?,
        BigUint::from(10u32).pow(fraction_digits.len() as u32 + percent_exponent),
    ))
}

fn main() -> std::process::ExitCode {
    console::Puzzle {
        name: "duel",
        help: HELP,
        run,
        rules: RULES,
        legend: LEGEND,
        prompts: PROMPTS,
    }
    .main()
}
