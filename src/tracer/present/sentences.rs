//! One plain sentence or two for each moment, in German or English.

use super::Run;
use super::changes::Change;
use super::moments::{Event, Moment};
use super::scope::{Scope, is_receiver};
use super::values::{ROOM, shorten};
use crate::files::paths;
use crate::tracer::outline::{Role, Test};
use crate::tracer::runtime::Runtime;
use crate::tracer::snapshot::{Frame, Kind, Snapshot, Value, target};

const MAX_CHANGES_TOLD: usize = 4;
const MAX_OPERANDS_TOLD: usize = 4;
const ROOM_FOR_ARGUMENT: usize = 24;

/// Formats the German or the English wording.
macro_rules! say {
    ($run:expr, $german:literal, $english:literal) => {
        if $run.is_german { format!($german) } else { format!($english) }
    };
}
pub(super) use say;

impl Run<'_> {
    /// `None` if the moment has nothing to tell, and so is no step.
    pub fn sentence(&self, moment: &Moment, changes: &[Change], call: &str) -> Option<String> {
        let mut parts: Vec<_> =
            self.changed(changes).into_iter().chain(self.printed(moment)).collect();
        let state = moment.after;
        let is_script = call == paths::name(self.listing.source.path());
        match moment.event {
            Event::Call if is_script => {
                parts.push(say!(self, "Das Programm beginnt.", "The program starts."))
            }
            Event::Run { verdict } => {
                self.ran(moment, verdict.or_else(|| self.outcome(moment)), &mut parts)
            }
            Event::Call | Event::Rest => {
                if let verdict @ Some(_) = self.outcome(moment) {
                    self.ran(moment, verdict, &mut parts);
                }
                let is_call = moment.event == Event::Call;
                parts.extend(is_call.then(|| say!(self, "Rufe {call} auf.", "Call {call}.")));
            }
            Event::Return if is_script => {}
            Event::Return => {
                parts.push(match self.returned(state).map(|it| self.text(state, it)) {
                    Some(value) if self.role(moment) == Role::Yield => {
                        say!(self, "{call} liefert {value}.", "{call} yields {value}.")
                    }
                    Some(value) => {
                        say!(self, "{call} gibt {value} zurück.", "{call} returns {value}.")
                    }
                    None => say!(self, "{call} ist fertig.", "{call} is done."),
                })
            }
            Event::Throw => {
                let what = exception(state)?;
                parts.push(say!(self, "Diese Zeile wirft {what}.", "This line throws {what}."));
            }
            Event::End => parts.push(match (exception(state), self.result()) {
                (Some(what), _) => say!(self, "Abbruch durch {what}.", "Ended by {what}."),
                (None, Some((state, value))) => {
                    let value = self.text(state, value);
                    say!(self, "Fertig. Das Ergebnis ist {value}.", "Done. The result is {value}.")
                }
                (None, None) => say!(self, "Fertig.", "Done."),
            }),
        }
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    fn role(&self, moment: &Moment) -> Role {
        moment.line.map_or(Role::Silent, |line| self.listing.outline.role(line))
    }

    pub fn test(&self, moment: &Moment) -> Option<&Test> {
        self.listing.outline.statement(moment.line?)?.test.as_ref()
    }

    /// How the condition of a one-line `if` came out, by the values at the start of its line.
    fn outcome(&self, moment: &Moment) -> Option<bool> {
        let (term, before) = (self.test(moment)?.inline.as_ref()?, moment.before);
        let line = self.listing.outline.first_line(before.stack.last()?.line);
        if before.kind != Kind::Line || moment.line != Some(line) {
            return None;
        }
        let scope = self.as_read(moment);
        term.value(&|operand| Some(scope.place(operand)?.value))?.as_bool()
    }

    /// Python returns `None` from a function that returns nothing.
    pub fn returned<'a>(&self, state: &'a Snapshot) -> Option<&'a Value> {
        let role = self.listing.outline.role(state.stack.last()?.line);
        let is_meant =
            self.listing.runtime == Runtime::Java || matches!(role, Role::Return | Role::Yield);
        state.value.as_ref().filter(|value| is_meant || !value.is_null())
    }

    /// `partition(a, 0, 5)`. A list that changes goes by its name, as its text would not stay true.
    pub fn call_text(&self, state: &Snapshot, frame: &Frame) -> String {
        if frame.name == paths::name(self.listing.source.path()) {
            return frame.name.clone();
        }
        let argument = |(name, value): (&String, &Value)| {
            let is_node = state.object(value).is_some_and(|it| self.survey.is_node(it));
            let changes = target(value).is_some_and(|id| self.survey.changing.contains(&id));
            let text = self.text(state, value);
            let is_long = target(value).is_some() && text.chars().count() > ROOM_FOR_ARGUMENT;
            if (changes || is_long) && !is_node { name.clone() } else { text }
        };
        let parameters = frame.vars.iter().take(frame.args).filter(|(name, _)| !is_receiver(name));
        format!("{}({})", frame.name, parameters.map(argument).collect::<Vec<_>>().join(", "))
    }

    /// The values that a line has read: a `for` head counts on before it tests.
    pub fn as_read<'a>(&self, moment: &Moment<'a>) -> Scope<'a> {
        let counts = self.test(moment).is_some_and(|test| test.counts);
        let depth = moment.after.stack.len() - usize::from(moment.event == Event::Call);
        self.scope_at(if counts { moment.after } else { moment.before }, depth)
    }

    fn ran(&self, moment: &Moment, verdict: Option<bool>, parts: &mut Vec<String>) {
        let Some(test) = self.test(moment) else {
            parts.extend(match self.role(moment) {
                _ if !parts.is_empty() => None,
                Role::Break => Some(say!(self, "Verlasse den Block.", "Leave the block.")),
                Role::Continue => {
                    Some(say!(self, "Weiter mit der nächsten Runde.", "On to the next round."))
                }
                _ if self.listing.show.is_some() => None,
                _ => Some(say!(
                    self,
                    "Diese Zeile ändert nichts Sichtbares.",
                    "This line changes nothing visible."
                )),
            });
            return;
        };
        let reads_items = test.operands.iter().any(|operand| !operand.indices.is_empty());
        let condition = test.condition.as_ref().filter(|_| !test.counts || reads_items);
        let Some(condition) = condition.map(|it| shorten(it, ROOM)) else {
            if verdict == Some(false) {
                parts.push(say!(self, "Die Schleife endet.", "The loop ends."));
            } else if parts.is_empty() {
                parts.push(say!(self, "Nächste Runde.", "Next round."));
            }
            return;
        };
        // After a call, the values may no longer be those that were tested.
        let is_fresh = moment.before.kind != Kind::Return;
        let values = if is_fresh { self.operands(moment, test) } else { String::new() };
        let sentence = match verdict {
            Some(true) => {
                say!(self, "{condition} ist wahr{values}.", "{condition} is true{values}.")
            }
            Some(false) if test.is_loop => say!(
                self,
                "{condition} ist falsch{values}: Die Schleife endet.",
                "{condition} is false{values}: the loop ends."
            ),
            Some(false) => {
                say!(self, "{condition} ist falsch{values}.", "{condition} is false{values}.")
            }
            None => say!(self, "Prüfe {condition}{values}.", "Test {condition}{values}."),
        };
        parts.insert(if test.counts { parts.len() } else { 0 }, sentence);
    }

    /// ` (a[j] = 3, p = 5)`.
    fn operands(&self, moment: &Moment, test: &Test) -> String {
        let scope = self.as_read(moment);
        let known = test.operands.iter().filter(|it| self.shows(&it.name)).filter_map(|operand| {
            let value = scope.place(operand)?.value;
            scope
                .state
                .object(&value)
                .is_none_or(|it| self.survey.is_node(it))
                .then(|| format!("{} = {}", operand.text, self.text(scope.state, &value)))
        });
        let known: Vec<_> = known.take(MAX_OPERANDS_TOLD).collect();
        if known.is_empty() { String::new() } else { format!(" ({})", known.join(", ")) }
    }

    fn changed(&self, changes: &[Change]) -> Option<String> {
        let tell = |change: &Change| match change {
            Change::Assign { name, value } | Change::Set { name, value } => {
                say!(self, "{name} wird {value}", "{name} becomes {value}")
            }
            Change::Swap { first, second } => {
                say!(self, "{first} und {second} tauschen", "{first} and {second} swap")
            }
            Change::Add { collection, value } => {
                say!(self, "{value} kommt in {collection}", "{value} joins {collection}")
            }
            Change::Remove { collection, value } => {
                say!(self, "{value} verlässt {collection}", "{value} leaves {collection}")
            }
        };
        let told: Vec<_> = changes.iter().take(MAX_CHANGES_TOLD).map(tell).collect();
        let end = if changes.len() > told.len() { " …" } else { "." };
        (!told.is_empty()).then(|| told.join(", ") + end)
    }

    fn printed(&self, moment: &Moment) -> Option<String> {
        let text = shorten(&moment.output.split_whitespace().collect::<Vec<_>>().join(" "), ROOM);
        match (moment.output.is_empty(), text.is_empty()) {
            (true, _) => None,
            (_, true) => Some(say!(self, "Gib Leerraum aus.", "Print white space.")),
            _ => Some(say!(self, "Gib „{text}“ aus.", "Print “{text}”.")),
        }
    }
}

fn exception(state: &Snapshot) -> Option<String> {
    Some(match state.exception()? {
        (class, "") => class.into(),
        (class, message) => format!("{class} ({})", shorten(message, ROOM)),
    })
}
