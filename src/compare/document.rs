//! What a comparison shows, and in what order.

use std::io::BufRead;

use super::{
    Outcome, Report,
    frame::{Frame, Geometry},
    pictures::TOLERANCE,
    recording::STEADY_FRAMES,
    report::Times,
    wording::{Worded, mean, mean_of, percent},
};
use crate::{
    bench::{
        Time, load_caution,
        report::{
            self, Bar, Cell, Document, Exhibit, Role, Section, Table, Tone, with_spread, worded,
        },
        stats::{Figure, Verdict},
    },
    draw::Mode,
    palette,
    text::{bytes, counted, grouped, listed},
};

const TITLE: &str = "vertexlab compare";
const HOW_TO_READ: &str =
    "Medians ± 95% intervals. CPU is the drawing thread's time, the program's own work included.";
const SOFTWARE: &str =
    "This is a software renderer, limited by pixels; on a GPU the frame times will differ.";
const TOO_FEW: &str =
    "So few frames time the program's start; give --frames 20 or more to time its drawing.";

/// Whether a file starts as a comparison's page does.
pub(crate) fn is_html(contents: &mut dyn BufRead) -> bool {
    report::has_title(contents, &[TITLE])
}

impl Report {
    pub(crate) fn document(&self) -> Document<'_> {
        let words = self.command.iter().map(String::as_str);
        let command = shlex::try_join(words).unwrap_or_else(|_| self.command.join(" "));
        let profile = if self.profile == "es" { "OpenGL ES" } else { "a core profile" };
        let mut preamble = vec![
            format!("{command}, on the driver's legacy path and through the port on {profile}"),
            self.gl.to_string(),
            self.machine.to_string(),
        ];
        preamble.extend(
            self.gl.software.then_some(SOFTWARE).into_iter().chain([HOW_TO_READ]).map(Into::into),
        );
        let sections = [self.picture_section(), self.time_section(), self.frame.section()];
        let warnings = self.warnings.iter().map(|warning| format!("The port warned: {warning}."));
        Document::of_sections(
            TITLE,
            preamble,
            sections
                .into_iter()
                .chain(self.break_section())
                .chain(self.feature_section())
                .collect(),
            (self.other_load.and_then(load_caution).into_iter())
                .chain((self.frames < STEADY_FRAMES).then(|| TOO_FEW.into()))
                .collect(),
            [self.finding()]
                .into_iter()
                .chain(warnings)
                .chain([self.recommendation.clone()])
                .collect(),
        )
    }

    fn picture_section(&self) -> Section<'_> {
        let (differing, drawn) = (grouped(self.differing_pixels), grouped(self.drawn_pixels));
        let ([width, height], frame) = (self.size, self.frames);
        let off =
            format!("{differing} of {drawn} drawn pixels differ by more than {TOLERANCE} of 255");
        let outcome = match self.pictures {
            Outcome::Match => format!("match; {off}"),
            Outcome::Mismatch => format!("MISMATCH; {off}"),
            Outcome::Unrepeatable => {
                format!("unrepeatable; two runs on the driver differ in {differing} pixels")
            }
        };
        let mut section =
            Section::titled("Pictures", format!("{outcome} (frame {frame}, {width}x{height})"));
        let exhibits =
            self.exhibits.iter().map(|(picture, caption)| Exhibit::Picture(picture, caption));
        section.exhibits = exhibits.collect();
        section
    }

    fn time_section(&self) -> Section<'_> {
        let ways = [("driver", &self.driver, Mode::Immediate), ("port", &self.port, Mode::Vbo)]
            .map(|(name, times, like)| (name, times, palette::colour(like)));
        let frames = counted(self.frames as usize, "frame");
        let mut section = Section::titled(
            "Time",
            format!("{} of {frames} each way", counted(self.rounds, "run")),
        );
        let mut table = Table::new(ways.map(|(.., colour)| colour).into());
        table.add("path", Role::Name, ways.map(|(name, ..)| Some(name.to_owned())));
        for (time, heading, speedup) in [
            (Time::Frame, "frame speed", Some(&self.speedup)),
            (Time::Submit, "CPU cost", self.submit_speedup.as_ref()),
        ] {
            let figures = ways.map(|(_, times, _)| Some(with_spread(times.of(time))));
            table.add(time.heading(), Role::Figures, figures);
            let reference = Cell::new("reference", Tone::Quiet);
            table.add(heading, Role::Words, [Some(reference), speedup.map(|it| worded(it, time))]);
            let bars = ways.map(|(name, times, colour)| Bar {
                label: name.into(),
                run: None,
                colour,
                figure: times.of(time),
            });
            section.exhibits.push(Exhibit::Bars(time.heading(), bars.into()));
        }
        let medians = ways.map(|(_, times, _)| times.frame_ms.median);
        table.bars = medians.map(|median| median / medians[0].max(medians[1])).into();
        section.tables.push(table);
        section
    }

    fn break_section(&self) -> Option<Section<'_>> {
        let breaks = &self.batch_breaks;
        let mut table = Table::plain();
        table.add("a new draw starts for", Role::Name, text(breaks, |it| it.cause.words().name));
        table.add("a frame", Role::Figures, text(breaks, |it| mean(it.per_frame)));
        // Every frame starts with one, which nothing can remove.
        let remedy = |it: &super::frame::BatchBreak| {
            (it.per_frame > 1.0).then(|| it.cause.words().remedy.to_owned())
        };
        table.add("to have fewer", Role::Words, breaks.iter().map(remedy));
        let section = Section::titled("What breaks the batches", "most frequent first");
        (!breaks.is_empty()).then(|| section.with(table))
    }

    fn feature_section(&self) -> Option<Section<'_>> {
        let mut table = Table::plain();
        table.add("it uses", Role::Name, text(&self.features, |it| it.0.words().name));
        table.add("in its place", Role::Words, text(&self.features, |it| it.0.words().remedy));
        let section = Section::titled("Legacy features", "the work for a port by hand");
        (!self.features.is_empty()).then(|| section.with(table))
    }

    /// The pictures and the times, in two sentences.
    fn finding(&self) -> String {
        let pictures = match self.pictures {
            Outcome::Match => "The pictures match.",
            Outcome::Mismatch => "The pictures differ, so the times are not for the same work.",
            Outcome::Unrepeatable => {
                "The program is unrepeatable: it draws something else in each run, so the port's \
                 picture cannot be judged."
            }
        };
        let frame = match Verdict::of(&self.speedup) {
            Verdict::Same => "a frame takes the same time".into(),
            Verdict::Unclear => "the change in frame time is unclear".into(),
            _ => format!("a frame is {}", worded(&self.speedup, Time::Frame).text),
        };
        let cpu = match self.submit_speedup.as_ref().map(|it| (it, Verdict::of(it))) {
            Some((_, Verdict::Same)) => "the CPU cost is the same".into(),
            None | Some((_, Verdict::Unclear)) => "the change in CPU cost is unclear".into(),
            Some((ratio, _)) => format!("the CPU cost is {}", worded(ratio, Time::Submit).text),
        };
        format!("{pictures} Through the port {frame}, and {cpu}.")
    }
}

impl Times {
    fn of(&self, time: Time) -> &Figure {
        if time == Time::Frame { &self.frame_ms } else { &self.submit_ms }
    }
}

impl Frame {
    fn section(&self) -> Section<'_> {
        let same = self
            .same_vertex_share
            .map(|share| format!(", {} as in the frame before", percent(share)));
        let caption = format!(
            "{} vertices{}; {} before batching, {} after",
            mean(self.vertices),
            same.unwrap_or_default(),
            mean_of(self.draws_before_batching, "draw"),
            mean(self.draws_after_batching),
        );
        let mut section = Section::titled("A frame", caption);
        section.tables.extend((!self.geometry.is_empty()).then(|| geometry_table(&self.geometry)));
        section.notes = self.block_sizes_note().into_iter().chain(self.count_notes()).collect();
        section
    }

    fn block_sizes_note(&self) -> Option<String> {
        let sizes = self.block_sizes.iter().filter(|size| size.blocks > 0.0).map(|size| {
            let (blocks, fewest) = (mean(size.blocks), grouped(size.fewest_vertices));
            match size.most_vertices.map(grouped) {
                Some(most) if size.fewest_vertices == 0 => format!("{blocks} of up to {most}"),
                Some(most) => format!("{blocks} of {fewest} to {most}"),
                None => format!("{blocks} of {fewest} or more"),
            }
        });
        let sizes: Vec<String> = sizes.collect();
        (!sizes.is_empty()).then(|| format!("Blocks by size: {} vertices.", listed(&sizes)))
    }

    fn count_notes(&self) -> [String; 2] {
        let calls = [
            (self.blocks, "glBegin block"),
            (self.array_draws, "array draw"),
            (self.lists_called, "list call"),
        ];
        let images = (self.images > 0.0).then_some((self.images, "image"));
        let calls: Vec<String> =
            calls.into_iter().chain(images).map(|(count, noun)| mean_of(count, noun)).collect();
        [
            format!("{}; the port sends {}.", listed(&calls), bytes(self.bytes.round() as u64)),
            format!(
                "{} of matrix or material, and {} of other state.",
                mean_of(self.object_changes, "change"),
                mean(self.state_changes)
            ),
        ]
    }
}

fn geometry_table(rows: &[Geometry]) -> Table {
    let shares = |count: fn(&Geometry) -> Option<f64>| {
        rows.iter().map(move |it| count(it).map(|same| percent(same / it.vertices)))
    };
    let mut table = Table::plain();
    table.add("from", Role::Name, text(rows, |it| it.supply.words().name));
    table.add("primitive", Role::Name, text(rows, |it| it.primitive.words().name));
    table.add("draws", Role::Figures, text(rows, |it| mean(it.draws)));
    table.add("vertices", Role::Figures, text(rows, |it| mean(it.vertices)));
    table.add("per draw", Role::Extra, text(rows, |it| mean(it.vertices / it.draws)));
    table.add("unchanged", Role::Figures, shares(|it| it.same_vertices));
    table.add("unmoved", Role::Figures, shares(|it| it.same_positions));
    table
}

fn text<T, S: Into<String>>(
    rows: &[T],
    cell: impl Fn(&T) -> S,
) -> impl Iterator<Item = Option<String>> {
    rows.iter().map(move |row| Some(cell(row).into()))
}
