language_name: English
skip: Skip to content
menu: Menu
course: Course
more: More …
breadcrumbs: You are here
toc: On this page
neighbours: Previous and next page
previous: Previous
next: Next
pager: Pages of this list
page: Page
of: of
one_page: page
many_pages: pages
home: Home
tags: Tags
feed: Feed
made_with: Made with Kreide
dark: Dark colours
close: Close
copy: Copy code
copied: Copied

search: Search
search_prompt: Search the course
search_none: Nothing found
search_one: 1 page found
search_many: "# pages found"
search_failed: The search could not be loaded.

draft: "Draft: this page is not published yet."
scheduled: "Scheduled: this page will be published on its date."
not_found: Page not found
not_found_text: There is nothing at this address. The page may have moved, or it is not out yet.
to_home: Go to the home page

note: Note
tip: Tip
important: Important
warning: Warning
caution: Caution
definition: Definition
theorem: Theorem
lemma: Lemma
corollary: Corollary
example: Example
exercise: Exercise
proof: Proof
solution: Solution
figure: Figure
table: Table
equation: Equation
in: in
held: (not published)

slides: Slides
slide_place: "Slide # of #"
to_article: To the article
overview: Overview
presenter: Presenter's window
speaker_notes: Notes
restart_clock: Start the time again
full_screen: Full screen
footnotes: Footnotes
contents: Contents
chapter: Chapter
online: Online
listing_above: "Listing: see “#”"

updated: Updated
after_day: ""
month_1: January
month_2: February
month_3: March
month_4: April
month_5: May
month_6: June
month_7: July
month_8: August
month_9: September
month_10: October
month_11: November
month_12: December
