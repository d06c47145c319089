//! Assembles the steps and the recording, in the format of `widgets/types.d.ts`.

use serde_json::json;

use super::changes::Change;
use super::diagram::Diagram;
use super::moments::{self, Event, Moment};
use super::scope::Scope;
use super::sentences::say;
use super::stage::Stage;
use super::values::{self, shorten};
use super::{Run, Views};
use crate::tracer::block::Call;
use crate::tracer::snapshot::{Snapshot, Value};

/// The output panel shows the last lines; the sentences and the table tell them all.
const OUTPUT_LINES: usize = 6;
const OUTPUT_COLUMNS: usize = 160;
const ROOM_FOR_TITLE: usize = 60;

struct Writer<'a> {
    run: &'a Run<'a>,
    stage: Stage,
    diagram: Diagram,
    /// The open calls, as they were written when they began.
    calls: Vec<String>,
    call_count: usize,
    has_stack: bool,
    /// `None` if the run prints nothing.
    output: Option<String>,
    steps: Vec<Value>,
}

impl Run<'_> {
    /// Takes the values that it shows from `budget`, and is `None` if that runs out.
    pub fn recording(&self, call: &Call, budget: &mut usize) -> Option<Value> {
        let moments = moments::all(&self.listing.outline, self.snapshots);
        let has_value =
            |it: &Moment| it.event == Event::Return && self.returned(it.after).is_some();
        let output: String = self.snapshots.iter().map(|it| it.output.as_str()).collect();
        let mut writer = Writer {
            run: self,
            stage: Stage::plan(self),
            diagram: Diagram::default(),
            calls: Vec::new(),
            call_count: 0,
            has_stack: !call.code.is_empty()
                || moments.iter().any(|it| it.after.stack.len() > 1 || has_value(it)),
            output: Some(String::new()).filter(|_| !output.is_empty()),
            steps: Vec::new(),
        };
        for moment in &moments {
            if let Some(step) = writer.step(moment) {
                *budget = budget.checked_sub(size(&step))?;
                writer.steps.push(step);
            }
        }
        let Writer { steps, call_count, .. } = writer;
        let mut recording = json!({
            "version": 1,
            "type": "listing",
            "input": call.code,
            "result": self.result().map(|(state, value)| values::json(state, value)),
            "unordered": self.result().and_then(|(state, value)| state.object(value)).is_some_and(|object| object.is_set()),
            "output": output,
            "exception": self.snapshots.last().and_then(Snapshot::exception).map(|(class, _)| class),
            "counters": {"calls": call_count},
            "labels": {"calls": say!(self, "Aufrufe", "Calls")},
        });
        self.add_table(&steps, &mut recording);
        recording["steps"] = steps.into();
        if self.listing.calls.len() > 1 || call.title.is_some() {
            let code = call.code.lines().last().unwrap_or_default();
            recording["title"] =
                call.title.clone().unwrap_or_else(|| shorten(code, ROOM_FOR_TITLE)).into();
        }
        Some(recording)
    }
}

impl Writer<'_> {
    fn step(&mut self, moment: &Moment) -> Option<Value> {
        let (run, state) = (self.run, moment.after);
        let is_call = moment.event == Event::Call;
        self.calls.truncate(state.stack.len() - usize::from(is_call));
        let begun = state.stack.iter().skip(self.calls.len());
        self.calls.extend(begun.map(|frame| run.call_text(state, frame)));
        self.call_count += usize::from(is_call);
        if let Some(output) = &mut self.output {
            output.push_str(&moment.output);
        }
        let changes = match moment.event {
            Event::End => Vec::new(),
            _ => run.changes(moment, state.stack.len() - usize::from(is_call)),
        };
        let call = self.calls.last().map_or("", String::as_str);
        let text = run.sentence(moment, &changes, call)?;
        let views = self.views(moment);
        let shows_swap = views.values().any(|view| {
            view["marks"].as_object().is_some_and(|marks| marks.values().any(|role| role == "swap"))
        });
        let kind = match moment.event {
            Event::End => "done",
            _ if self.steps.is_empty() => "start",
            Event::Call => "call",
            Event::Return => "return",
            Event::Throw => "throw",
            _ if shows_swap && changes.iter().any(|it| matches!(it, Change::Swap { .. })) => "swap",
            _ if !moment.output.is_empty() => "print",
            _ if changes.iter().any(|it| !matches!(it, Change::Assign { .. })) => "write",
            _ if !changes.is_empty() => "assign",
            _ if run.test(moment).is_some() => "compare",
            _ => "step",
        };
        let mut step = json!({"kind": kind, "line": moment.line, "text": text, "counters": {"calls": self.call_count}});
        step["views"] = views.into();
        Some(step)
    }

    fn views(&mut self, moment: &Moment) -> Views {
        let run = self.run;
        let ending = (moment.event == Event::End).then(|| ending(moment));
        let scopes = run.scopes(ending.as_ref().unwrap_or(moment.after));
        let mut views = Views::new();
        let on_stage = self.stage.draw(run, moment, &scopes, &mut views);
        views.extend(self.diagram.draw(run, moment, &scopes).map(|view| ("objects".into(), view)));
        views.extend(
            scopes.last().map(|top| ("variables".into(), self.variables(moment, top, &on_stage))),
        );
        if self.has_stack {
            let returned = run.returned(moment.after).filter(|_| moment.event == Event::Return);
            let returns = returned.map(|value| run.text(moment.after, value));
            views.insert(
                "stack".into(),
                json!({"view": "stack", "label": say!(run, "Aufrufstapel", "Call stack"), "frames": self.calls, "returns": returns}),
            );
        }
        if let Some(output) = &self.output {
            let mut lines: Vec<_> = output
                .lines()
                .rev()
                .take(OUTPUT_LINES)
                .map(|it| shorten(it, OUTPUT_COLUMNS))
                .collect();
            lines.reverse();
            let label = say!(run, "Ausgabe", "Output");
            views
                .insert("output".into(), json!({"view": "output", "label": label, "lines": lines}));
        }
        views
    }

    fn variables(&self, moment: &Moment, top: &Scope, on_stage: &[Value]) -> Value {
        let run = self.run;
        let before = run.scope_at(moment.before, top.state.stack.len());
        let (mut values, mut changed) = (Views::new(), Vec::new());
        for (name, value) in
            top.bindings.iter().filter(|(name, it)| run.shows(name) && !on_stage.contains(it))
        {
            let text = run.text(top.state, value);
            let old = before.get(name).map(|old| (old, run.text(moment.before, old)));
            if matches!(moment.event, Event::Run { .. } | Event::Rest)
                && old != Some((value, text.clone()))
            {
                changed.push(name);
            }
            values.insert(
                name.clone(),
                if value.is_number() { (*value).clone() } else { text.into() },
            );
        }
        let label = say!(run, "Variablen", "Variables");
        json!({"view": "variables", "label": label, "values": values, "changed": changed})
    }
}

fn size(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(size).sum::<usize>(),
        Value::Object(entries) => 1 + entries.values().map(size).sum::<usize>(),
        _ => 1,
    }
}

/// At the end there are no frames, so the last ones stay in view, with the objects as they are now.
fn ending(moment: &Moment) -> Snapshot {
    let mut state = moment.before.clone();
    state.heap.extend(moment.after.heap.clone());
    state.value.clone_from(&moment.after.value);
    state
}
