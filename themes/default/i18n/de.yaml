language_name: Deutsch
skip: Zum Inhalt springen
menu: Menü
course: Kurs
more: Weitere …
breadcrumbs: Sie sind hier
toc: Auf dieser Seite
neighbours: Vorige und nächste Seite
previous: Zurück
next: Weiter
pager: Seiten dieser Liste
page: Seite
of: von
one_page: Seite
many_pages: Seiten
home: Start
tags: Schlagwörter
feed: Feed
made_with: Mit Kreide geschrieben
dark: Dunkle Farben
close: Schließen
copy: Code kopieren
copied: Kopiert

search: Suchen
search_prompt: Im Kurs suchen
search_none: Nichts gefunden
search_one: 1 Seite gefunden
search_many: "# Seiten gefunden"
search_failed: Die Suche konnte nicht geladen werden.

draft: "Entwurf: Diese Seite ist noch nicht veröffentlicht."
scheduled: "Geplant: Diese Seite erscheint erst zu ihrem Datum."
not_found: Seite nicht gefunden
not_found_text: Unter dieser Adresse steht nichts. Vielleicht ist die Seite umgezogen oder noch nicht erschienen.
to_home: Zur Startseite

note: Hinweis
tip: Tipp
important: Wichtig
warning: Warnung
caution: Vorsicht
definition: Definition
theorem: Satz
lemma: Lemma
corollary: Korollar
example: Beispiel
exercise: Aufgabe
proof: Beweis
solution: Lösung
figure: Abbildung
table: Tabelle
equation: Gleichung
in: in
held: (nicht veröffentlicht)

slides: Folien
slide_place: "Folie # von #"
to_article: Zum Artikel
overview: Übersicht
presenter: Vortragsfenster
speaker_notes: Notizen
restart_clock: Zeit neu starten
full_screen: Vollbild
footnotes: Fußnoten
contents: Inhalt
chapter: Kapitel
online: Im Netz
listing_above: "Listing: siehe „#“"

updated: "Stand:"
after_day: "."
month_1: Januar
month_2: Februar
month_3: März
month_4: April
month_5: Mai
month_6: Juni
month_7: Juli
month_8: August
month_9: September
month_10: Oktober
month_11: November
month_12: Dezember
