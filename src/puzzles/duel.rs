//! duel: three duellists of known accuracy fire in turn, in an order drawn by lot, until one is
//! left. Whom should each aim at, and what are his chances?
//!
//! Input:  three accuracies, and optionally `fixed` for the order 1, 2, 3.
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

const PROMPTS: &[&str] = &[
    "Accuracies of the three duellists, such as 1 0.8 0.5: ",
    "Accuracies of duellists 2 and 3: ",
    "Accuracy of duellist 3: ",
    "Type fixed for the order 1 2 3, or press Enter to draw lots: ",
];

type Fraction = num_rational::Ratio<BigUint>;
type Accuracies = [Fraction; 3];

/// Counted from 0, and excerpt from 1.
#[derive(Clone, Copy, PartialEq)]
struct Duellist(usize);

type Order = [Duellist; 3];
/// By duellist, while all three stand. `None` fires into the air.
type Targets = [Option<Duellist>; 3];

/// How the duel goes under one firing order.
struct Plan {
    order: Order,
    targets: Targets,
    tree: Tree,
    chances: Chances,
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
    then: Tree,
}

/// Duellist i survives with probability `shares[i] / whole`. Reducing a fraction costs far more
/// than the arithmetic, so it waits until printing.
struct Chances {
    shares: [BigUint; 3],
    whole: BigUint,
}

pub fn run(input: &str, explain: bool) -> Result<String, InputError> {
    let (accuracies, orders) = parse(input)?;
    let plans: Vec<Plan> = orders.into_iter().map(|order| solve(&accuracies, order)).collect();
    let one = BigUint::one();
    let overall = mixture(plans.iter().map(|plan| (&one, &plan.chances)), &plans.len().into());
    let overall = overall.shares.map(|share| Fraction::new(share, overall.whole.clone()));

    let mut output = spaced(&overall) + "\n";
    for plan in &plans {
        let targets = plan.targets.map(|aim| aim.map_or("air".to_string(), |at| at.to_string()));
        output += &format!("{}: {}\n", spaced(&plan.order), spaced(&targets));
    }
    Ok(if explain { output + &format_explanation(&overall, &plans) } else { output })
}

fn solve(accuracies: &Accuracies, order: Order) -> Plan {
    let mut ranking = order;
    // The sort is stable, so of two equals the earlier in the order ranks higher.
    ranking.sort_by(|a, b| accuracies[b.0].cmp(&accuracies[a.0]));
    let [top, second, third] = ranking;
    let mut targets = [None; 3];
    targets[top.0] = Some(second);
    targets[second.0] = Some(top);

    // The third chooses at his own turn, even if a sure shot means that it never comes. A miss is
    // as good as the air, so he aims just when a hit would leave him better off.
    let mut from_his_turn = order;
    while from_his_turn[0] != third {
        from_his_turn.rotate_left(1);
    }
    let waiting = chances(&fight(accuracies, &from_his_turn, &targets));
    let after_a_hit = chances(&fight(accuracies, &[second, third], &targets));
    if after_a_hit.is_better_for(third, &waiting) {
        targets[third.0] = Some(top);
    }

    let tree = fight(accuracies, &order, &targets);
    Plan { order, targets, chances: chances(&tree), tree }
}

/// The duel among those `standing`, who fire in that order.
fn fight(accuracies: &Accuracies, standing: &[Duellist], targets: &Targets) -> Tree {
    let shots: Vec<_> = match *standing {
        [last] => return Tree::Survivor(last),
        [a, b] => vec![(a, b), (b, a)],
        _ => standing.iter().filter_map(|&shooter| Some((shooter, targets[shooter.0]?))).collect(),
    };
    // Count the equally likely ways that one round can go, and leave out those with no hit.
    let rounds: BigUint = shots.iter().map(|(shooter, _)| accuracies[shooter.0].denom()).product();
    let (mut all_missed, mut hits) = (rounds.clone(), Vec::new());
    for (shooter, victim) in shots {
        let weight = &all_missed / accuracies[shooter.0].denom() * accuracies[shooter.0].numer();
        all_missed -= &weight;
        if !weight.is_zero() {
            let onward = standing.iter().cycle().skip_while(|&&next| next != shooter).skip(1);
            let left: Vec<_> =
                onward.take(standing.len()).copied().filter(|&d| d != victim).collect();
            hits.push(Hit { shooter, victim, weight, then: fight(accuracies, &left, targets) });
        }
    }
    Tree::NextHit { hits, total: rounds - all_missed }
}

fn chances(tree: &Tree) -> Chances {
    match tree {
        Tree::Survivor(last) => {
            Chances { shares: [0, 1, 2].map(|i| (i == last.0).into()), whole: BigUint::one() }
        }
        Tree::NextHit { hits, total } => {
            let after: Vec<_> = hits.iter().map(|hit| chances(&hit.then)).collect();
            mixture(hits.iter().map(|hit| &hit.weight).zip(&after), total)
        }
    }
}

/// The chances when each part applies with probability `weight / total`.
fn mixture<'a>(
    parts: impl Iterator<Item = (&'a BigUint, &'a Chances)>,
    total: &BigUint,
) -> Chances {
    let mut sum = Chances { shares: Default::default(), whole: BigUint::one() };
    for (weight, part) in parts {
        let scale = weight * &sum.whole;
        for (share, added) in sum.shares.iter_mut().zip(&part.shares) {
            *share *= &part.whole;
            *share += added * &scale;
        }
        sum.whole *= &part.whole;
    }
    sum.whole *= total;
    sum
}

impl Chances {
    fn is_better_for(&self, Duellist(who): Duellist, other: &Chances) -> bool {
        &self.shares[who] * &other.whole > &other.shares[who] * &self.whole
    }
}

impl fmt::Display for Duellist {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}

fn spaced([a, b, c]: &[impl fmt::Display; 3]) -> String {
    format!("{a} {b} {c}")
}

// --explain

fn format_explanation(overall: &[Fraction; 3], plans: &[Plan]) -> String {
    let mut text = "\n".to_string();
    for (duellist, chance) in (1..).zip(overall) {
        let hundredths = (chance * BigUint::from(10_000u32)).round().to_integer();
        let (whole, decimals) = (&hundredths / 100u32, &hundredths % 100u32);
        text += &format!("duellist {duellist}: {whole}.{decimals:02}%\n");
    }
    text += "\nA branch is the next hit and its chance, with the misses before it folded in.\n";
    text += "A leaf ends with the chance of its whole path.\n";

    let mut groups: Vec<(&Tree, Vec<String>)> = Vec::new();
    for Plan { order, tree, .. } in plans {
        match groups.iter_mut().find(|(other, _)| alike(tree, other)) {
            Some((_, orders)) => orders.push(spaced(order)),
            None => groups.push((tree, vec![spaced(order)])),
        }
    }
    for (tree, orders) in groups {
        let chance = Fraction::new(orders.len().into(), plans.len().into());
        text +=
            &format!("\norder {} ({chance}){}", orders.join(" or "), drawing(tree, &chance, ""));
    }
    text
}

fn alike(a: &Tree, b: &Tree) -> bool {
    let (Tree::NextHit { hits: a, total: a_total }, Tree::NextHit { hits: b, total: b_total }) =
        (a, b)
    else {
        // The same two hits leave the same survivor.
        return true;
    };
    // Each list's chances add up to 1, so neither can be a mere prefix of the other.
    a.iter().zip(b).all(|(a, b)| {
        (a.shooter, a.victim, &a.weight * b_total) == (b.shooter, b.victim, &b.weight * a_total)
            && alike(&a.then, &b.then)
    })
}

/// Ends the current line and draws `tree` below it. `reached` is the chance to get this far.
fn drawing(tree: &Tree, reached: &Fraction, indent: &str) -> String {
    match tree {
        Tree::Survivor(last) => format!(" -> {last} survives: {reached}\n"),
        Tree::NextHit { hits, total } => {
            let mut text = "\n".to_string();
            for (Hit { shooter, victim, weight, then }, number) in hits.iter().zip(1..) {
                let (fork, stem) =
                    if number == hits.len() { ("`- ", "   ") } else { ("|- ", "|  ") };
                let chance = Fraction::new(weight.clone(), total.clone());
                text += &format!("{indent}{fork}{shooter} hits {victim} ({chance})");
                text += &drawing(then, &(reached * chance), &format!("{indent}{stem}"));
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
    let fixed = tokens.next_if(|word| word.eq_ignore_ascii_case("fixed")).is_some();
    if let extra @ Some(_) = tokens.next() {
        let expected =
            if fixed { "nothing after 'fixed'" } else { "'fixed' or nothing after the accuracies" };
        return Err(InputError::mismatch(expected, extra));
    }
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let orders = orders.iter().take(if fixed { 1 } else { 6 }).map(|order| order.map(Duellist));
    Ok((accuracies, orders.collect()))
}

fn parse_accuracy(token: Option<&str>) -> Result<Fraction, InputError> {
    if token.is_some_and(|token| token.chars().count() > MAX_ACCURACY_CHARS) {
        return Err(InputError::mismatch(
            &format!("at most {MAX_ACCURACY_CHARS} characters"),
            token,
        ));
    }
    let Some((hits, shots)) = token.and_then(parse_ratio) else {
        return Err(InputError::mismatch("an accuracy such as 0.8, 80% or 4/5", token));
    };
    if hits.is_zero() || hits > shots {
        let parts = token.unwrap_or_default().split('/').map(console::strip_leading_zeros);
        let excerpt = parts.collect::<Vec<_>>().join("/");
        return Err(InputError::mismatch(
            "an accuracy above 0 and at most 1 (100%)",
            Some(&excerpt),
        ));
    }
    Ok(Fraction::new(hits, shots))
}

/// A fraction, a decimal or a percentage, as a numerator and a denominator.
fn parse_ratio(token: &str) -> Option<(BigUint, BigUint)> {
    let whole = |text: &str| console::get_digits(text)?.parse::<BigUint>().ok();
    if let Some((above, below)) = token.split_once('/') {
        return whole(above).zip(whole(below));
    }
    let (decimal, shift) = token.strip_suffix('%').map_or((token, 0), |percent| (percent, 2));
    let (units, places) = match decimal.split_once(['.', ',']) {
        Some((_, places)) if !places.starts_with(|c: char| c.is_ascii_digit()) => return None,
        parts => parts.unwrap_or((decimal, "")),
    };
    Some((whole(&[units, places].concat())?, BigUint::from(10u32).pow(places.len() as u32 + shift)))
}

fn main() -> std::process::ExitCode {
    console::Puzzle { name: "duel", help: HELP, run, prompts: PROMPTS }.main()
}
