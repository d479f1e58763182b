//! Ranks, ties and the recommendation.

use vertexlab::{
    bench::{Answer, Case, Status, Time, report::verdict, stats::Figure},
    draw::Mode::{self, *},
};

use crate::runs::{Timing, case};

const IMMEDIATE: Timing = (Immediate, 8.0, 4.0, 0.001);

fn steady(mode: Mode, frame: f64, submit: f64) -> Timing {
    (mode, frame, submit, 0.001)
}

fn ranks(case: &Case) -> String {
    let rows = case.ranking().into_iter();
    let named = rows.map(|(rank, row)| {
        format!("{} {}", rank.map_or("-".into(), |it| it.to_string()), row.mode)
    });
    named.collect::<Vec<_>>().join(", ")
}

fn recommendation(timings: &[Timing]) -> String {
    Answer::new(&[case(timings)]).recommendation
}

#[test]
fn rows_are_ranked_and_nothing_wins_inside_the_noise() {
    let rows = |noise| {
        [IMMEDIATE, (Vbo, 4.4, 1.0, noise), steady(Lod, 1.0, 1.0), (Strips, 4.0, 1.0, noise)]
    };
    assert_eq!(ranks(&case(&rows(0.001))), "1 strips, 2 vbo, 3 immediate, - lod");
    assert_eq!(ranks(&case(&rows(0.2))), "1= strips, 1= vbo, 3 immediate, - lod");
    assert_eq!(
        ranks(&Case { triangles: 4, ..case(&rows(0.001)) }),
        "- immediate, - vbo, - lod, - strips"
    );
}

#[test]
fn a_wide_interval_lifts_no_row_above_a_faster_one() {
    let case = case(&[
        IMMEDIATE,
        (Instanced, 0.33, 0.1, 0.4),
        steady(Strips, 0.93, 0.9),
        steady(MultiDraw, 0.41, 0.2),
    ]);
    assert_eq!(ranks(&case), "1= instanced, 1= multi-draw, 3 strips, 4 immediate");
}

#[test]
fn a_ratio_is_printed_only_beside_a_shown_difference() {
    let case = case(&[
        IMMEDIATE,
        steady(Vbo, 6.4, 0.008),
        steady(Strips, 8.1, 6.0),
        (Batched, 7.0, 4.0, 0.4),
    ]);
    let words =
        |time| case.modes.iter().map(|row| verdict(&case, row, time).text).collect::<Vec<_>>();
    assert_eq!(words(Time::Frame), ["reference", "1.25× faster", "same", "unclear"]);
    assert_eq!(words(Time::Submit), ["reference", "500× less", "1.50× more", "unclear"]);
}

#[test]
fn the_answer_gives_vbo_against_immediate_then_one_mode_its_size_and_its_reason() {
    let answer =
        Answer::new(&[case(&[IMMEDIATE, steady(Vbo, 6.4, 0.008), steady(Strips, 4.0, 0.04)])]);
    assert_eq!(
        answer.vbo.unwrap(),
        "vbo against immediate: on terrain, frames are 1.25× faster and take 500× less CPU time."
    );
    assert_eq!(
        answer.recommendation,
        "Recommendation: draw with strips. On terrain, against immediate, its frames are 2.00× faster and take \
         100× less CPU time, because it makes 3 GL calls a frame, not 47,630, and does not send 372 KiB again."
    );
}

#[test]
fn whichever_of_the_tied_modes_was_luckiest_the_recommendation_is_the_same() {
    for lucky in [DisplayList, Vbo, TriangleList, Strips] {
        let timing = |mode| (mode, if mode == lucky { 4.0 } else { 4.1 }, 1.0, 0.02);
        let text = recommendation(&[
            IMMEDIATE,
            timing(DisplayList),
            timing(Strips),
            timing(Vbo),
            timing(TriangleList),
        ]);
        assert!(
            text.starts_with("Recommendation: draw with vbo.") && text.contains("In frame time it"),
            "{text}"
        );
    }
}

#[test]
fn among_noisy_ties_the_fastest_samples_tell_which_are_really_as_fast() {
    // `strips` takes 4 ms, and noise adds 3 ms to so many of its 20 samples and of `vbo`'s.
    let choice = |vbo: f64, delayed: [usize; 2]| {
        let mut case = case(&[IMMEDIATE, steady(Vbo, vbo, 1.0), steady(Strips, 4.0, 1.0)]);
        for (row, delayed) in case.modes[1..].iter_mut().zip(delayed) {
            let mut samples = vec![row.median(Time::Frame); 20];
            let range = if row.is(Vbo) { 0..delayed } else { 20 - delayed..20 };
            samples[range].iter_mut().for_each(|sample| *sample += 3.0);
            row.frame_ms = Figure::of(&samples);
        }
        assert!(ranks(&case).starts_with("1= strips, 1= vbo"));
        Answer::new(&[case]).recommendation
    };
    let text = choice(4.0, [11, 9]);
    assert!(
        text.contains("draw with vbo") && text.ends_with("cannot be told from strips."),
        "{text}"
    );
    assert!(choice(5.5, [0, 9]).contains("draw with strips"));
}

#[test]
fn one_lucky_sample_does_not_decide_a_tie() {
    let mut case = case(&[IMMEDIATE, steady(MultiDraw, 4.0, 1.0), steady(Instanced, 4.1, 1.0)]);
    case.modes[1].frame_ms.as_mut().unwrap().samples[0] = 2.0;
    assert!(Answer::new(&[case]).recommendation.contains("draw with instanced"));
}

#[test]
fn a_lead_of_a_few_percent_is_told_but_does_not_change_the_recommendation() {
    let text =
        recommendation(&[IMMEDIATE, steady(MultiDraw, 4.0, 1.0), steady(Instanced, 4.2, 1.0)]);
    assert!(
        text.contains("draw with instanced") && text.contains("multi-draw is 1.05× faster"),
        "{text}"
    );
}

#[test]
fn the_cpus_cost_breaks_a_tie_and_is_a_gain_by_itself() {
    let text = recommendation(&[IMMEDIATE, steady(Vbo, 8.0, 3.0), steady(Strips, 8.0, 0.04)]);
    assert!(
        text.contains("draw with strips") && text.contains("as fast and take 100× less CPU time"),
        "{text}"
    );
}

#[test]
fn the_case_with_the_most_to_gain_decides_and_the_others_are_mentioned() {
    let small = case(&[IMMEDIATE, steady(Vbo, 7.5, 1.0), steady(Strips, 6.0, 1.0)]);
    let large =
        case(&[steady(Immediate, 80.0, 40.0), steady(Vbo, 20.0, 1.0), steady(Strips, 30.0, 1.0)]);
    let text =
        Answer::new(&[small, Case { file: Some("large.obj".into()), ..large }]).recommendation;
    assert!(text.contains("draw with vbo. On large.obj,"), "{text}");
    assert!(text.ends_with("On terrain, strips is 1.25× faster than it."), "{text}");
}

#[test]
fn a_legacy_or_approximate_winner_comes_with_its_catch() {
    let text = recommendation(&[
        IMMEDIATE,
        steady(DisplayList, 2.0, 1.0),
        steady(Vbo, 4.0, 1.0),
        steady(Lod, 0.5, 0.5),
    ]);
    assert!(text.contains("draw with display-list") && text.contains("there, use vbo."), "{text}");
    assert!(
        text.ends_with("If an approximate picture will do, lod is 4.00× faster still."),
        "{text}"
    );
}

#[test]
fn no_gain_is_claimed_that_was_not_shown() {
    assert!(recommendation(&[IMMEDIATE, steady(Vbo, 12.0, 6.0)]).contains("stay with immediate"));
    assert!(
        recommendation(&[IMMEDIATE, (Vbo, 7.0, 4.0, 0.4)])
            .contains("not clearly faster than immediate")
    );
    assert!(recommendation(&[IMMEDIATE]).starts_with("No recommendation"));

    let mut wrong = case(&[IMMEDIATE, steady(Vbo, 6.0, 1.0), steady(Strips, 1.0, 1.0)]);
    wrong.modes[2].status = Status::Mismatch;
    assert!(Answer::new(&[wrong]).recommendation.contains("draw with vbo"));
}
