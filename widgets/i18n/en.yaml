# The words of widgets, in English. A site adds a language as widgets/i18n/LANGUAGE.yaml, with any of these keys.
# A group such as views.array belongs to the folder of that name, whose scripts open it with catalogue("views.array").
# A name in braces is filled in. The entries under `code` rename words in the type's listings; in Python, both sides
# are spelled with underscores. Views and types stand in alphabetical order.

runtime:
  frame:
    blocked: The interactive version does not start here, so this is the one for print. Most often the site's Content-Security-Policy forbids what it needs.

  player:
    play: Play
    restart: Restart
    pause: Pause
    back: Back
    step: Step
    skip: To swap
    position: Position
    speed: Speed
    copy: Copy a link to this step
    copyState: Copy a link to this state
    copied: Link copied
    predict: Predict
    projector: Projector mode
    listing: Listing
    changeInput: Change the input
    overview: Whole picture
    window: Part of the picture
    noWorker: Your own input cannot be run here. Most often the site's Content-Security-Policy forbids the worker for it.
    tooLong: This takes too long and was stopped.
    example: example
    ownInput: own input
    newValues: New values
    apply: Apply
    arrangement: Arrangement
    run: Run
    checked: Checked by the build
    place: step {index} of {last}
    wholeListing: Whole listing
    leftOut: "{from} earlier rows only in print"
    reveal: Show me
    next: Next
    right: "✓ Right!"
    wrong: "✗ Not quite."
    score: "{right} of {asked} right"
    finished: Finished!
    whichOne: Which one is next? Pick it in the picture.
    whichTwo: Which two swap next? Pick them in the picture.
    whatNext: What happens next?
    link: Link
    caption: Trace table
    labels:
      compares: Compares
      swaps: Swaps
      writes: Writes
      height: Height
      step: Step
      text: What happens

  recorder:
    start: This is the start.
    next: Next step.
    done: Done.
    operated: "{name} is done."
    tooManySteps: "More than {max} steps: the input is too large, or a loop never ends."
    expectedLike: Expected a value such as {usual}.
    notValue: "“{text}” is neither a number (up to 15 digits) nor a word (up to {max} characters)."
    empty: "The input is empty. Example: 5 3 8"
    tooManyValues: These are {n} values; at most {max} are allowed.
    mixed: "“{first}” and “{odd}” cannot be compared: use only numbers or only letters."
    arrangements:
      random: random
      sorted: sorted
      reversed: reversed
      few: few distinct
    hint: Numbers such as 5 3 8, or a word such as CHALK
    twoReadings: "“{text}” has two readings. Write either {first} or {second}."

  build:
    noScript: Stepping through this needs JavaScript. Without it, here is the whole run at once.
    input: Input
    insert: Insert
    delete: Delete
    find: Find
    expect: for the example
    law: for {inputs} inputs
    arrangements:
      distinct: all distinct
      equal: all equal

  exercise:
    title: "Exercise: {title}"
    traced: "Exercise: {title} (sheet {seed})"
    tracedSolution: "Solution: {title} (sheet {seed})"
    solutionOf: "Solution: {title}"
    task: Task {number}
    variant: Variant {number}
    name: Name
    number: Student number
    point: "{points} point"
    points: "{points} points"
    decimalSign: "."
    input: Input
    call: Call
    result: Result
    "yes": "yes"
    "no": "no"
    brief: Carry out the algorithm by hand.
    tableBrief: Carry out the algorithm by hand, and continue the table.
    statesBrief: Carry out the operations in turn, and give the state after each.
    treeNotation: Write a tree as 8(3(1, 6), 10(-, 14)), with a dash for a missing child, or list the keys of a search tree from the top down.
    redNotation: Write a tree as 8(3*(1, 6), 10(-, 14*)), with a star after a red key and a dash for a missing child.
    levelNotation: Write a tree level by level, as [20] | [5 10] [30].
    forestNotation: Write the trees one after the other, as 0(1, 2(3)) 4.
    listNotation: List the values in order, with a dash for an empty place.
    moodleFields: Give one value in each field, and inf for ∞. Write - in every field that stays empty, also in rows that you do not need.
    moodleDepths: Describe each tree by the depth of each key. The keys in the root have depth 0.
    moodleTree: "Give each tree in pre-order: a node, then its left subtree, then its right one."
    cell: row {row}, column {column}
    after: after {name}
    check: Check
    another: New task
    posed: This is a new task.
    failed: The task could not be made.
    watch: Watch this step
    watchAll: Watch the solution
    right: "✓ All correct!"
    wrong: "✗ The first mistake is here: {name}."
    surplus: "✗ The algorithm has ended before this row: {name}."
    soFar: "Right so far. Go on here: {name}."
    begin: "Start here: {name}."
    counts:
      compares: how often two values are compared
      swaps: how often two places are swapped, even a place with itself
      writes: how often a value is written
      visits: how many nodes are visited
      edges: how often an edge is looked at; one without direction counts from both ends

  figure:
    start: Start
    end: End
    step: Step {index}
    after: after {name}
    before: before {name}

  operations:
    setup: Setup
    value: Value
    earlier: Previous operation
    later: Next operation
    undo: Take back the last operation
    unknown: "“{word}” is no operation. There are {known}."
    noValue: "{name} takes no value."
    oneValue: "{name} needs a value, as in {example}."
    values: "{name} needs {arity} values, as in {example}."
    tooMany: These are {n} operations; at most {max} are allowed.

  choice:
    unknown: "“{word}” is not known. There are {known}."

  structures:
    capacity: Start size
    load: Max. load
    notWhole: Give a whole number from {min} to {max}.
    notLoad: Give a load factor from {min} to {max}, such as 0.75 or 3/4.
    notKey: "“{key}” cannot be hashed: a key is a whole number or a word."
    wordCode: For hashing, {x} counts as the number {k}, its hashCode in Java.

views:
  array:
    less: "{a} is less than {b}."
    notLess: "{a} is not less than {b}."
    swap: "{a} and {b} swap places."
    stay: "{a} swaps with itself and stays."
    write: "{a} goes to place {i}."

  buckets:
    count: "{n} buckets."
    chain: "Bucket {i}: {values}."
    waiting: "Still to be placed: {values}."

  checkerboard:
    position: "Black: {black}. White: {white}."
    king: king {square}

  chessboard:
    board: A board of {size} by {size} squares.
    piece: "{piece} in row {row}, column {column}."

  flow:
    label: Flow/capacity
    residual: Residual network
    source: Source
    sink: Sink
    twoNodes: A network needs at least two nodes, a source and a sink.
    random: random
    hint: Edges with capacities, such as S>A 4

  graph:
    visit: It is the turn of {u}.
    follow: An edge leads from {u} to {v}.
    leadsTo: "{node} leads to {ends}."
    decimalWeight: "“{part}”: the weight {weight} is not a whole number. If {node} is a node, put a space after the comma."
    loneName: '“{text}”: if {u} is a node of its own, add a comma. A name with spaces needs quotes, as in "New York", and a weight has no unit.'
    longName: "“{long}” has more than {max} characters."
    notEdge: "“{part}” is not an edge like {like}."
    badWeight: "“{part}”: weights are whole numbers from {min} to {max}."
    twice: "“{part}” is there twice."
    tooLarge: A graph has 1 to {nodes} nodes and up to {edges} edges.
    random: random
    directed: directed
    weightedHint: Edges such as A-B 4, or A>B 4 one way
    hint: Edges such as A-B, or A>B one way
    start: Start
    notNode: "“{node}” is not a node. There are {nodes}."
    negativeWeight: "“{part}”: weights are whole numbers from 0 to {max}. This algorithm cannot handle negative ones."
    goal: Goal

  graph-kinds:
    needsArrows: This algorithm needs directed edges. Write A>B in place of A-B.
    needsDashes: This algorithm needs edges without direction. Write A-B in place of A>B.
    cyclic: with a cycle
    negativeCycle: with a negative cycle
    arrows: Edges such as A>B
    dashes: Edges such as A-B
    weightedDashes: Edges such as A-B 4
    signedHint: Edges such as A>B 4 or B>C -3
    random: random

  grid:
    write: "{a} goes to row {i}, column {j}."
    row: "Row {row}: {values}."

  maze:
    badSign: "“{sign}” is no cell. Write . for a free one, # for a wall, S for the start and G for the goal."
    needsOne: The grid needs exactly one {sign}, but has {count}.
    ragged: Row {row} has {length} cells, but the first has {width}.
    tooLarge: A grid has up to {max} rows and {max} columns. Put a / between its rows.
    hint: Rows such as S.#./...G
    description: "{columns} columns and {rows} rows. Start {start}, goal {goal}. Walls: {walls}. Frontier: {open}. Path: {path}."
    wall: wall
    free: free
    start: start
    goal: goal
    help: Draw walls, and drag S and G.
    keyHelp: "Keys in the grid: arrows, Space, S, G."
    keys: Grid. The arrow keys move, Space sets or clears a wall, S sets the start and G the goal.
    clear: Clear walls

  nodes:
    root: Root {node}.
    below: "Below {node}: {children}."
    empty: empty tree
    red: red
    black: black
    visit: Next is {key}.
    less: "{x} is less than {key}: go left."
    equal: "{x} is found."
    greater: "{x} is greater than {key}: go right."
    search:
      insert: "{x} is to go into the tree."
      delete: "{x} is to leave the tree."
      find: Is {x} in the tree?
      turned:
        left: left at {key}
        right: right at {key}
      hit:
        insert: "{x} is in the tree already. It stays as it is."
        delete: Here is {x}.
        find: "A hit: {x} is in the tree."
      missing: "The path ends here: {x} is not in the tree."
      leaf: "This place is free: {x} becomes a new leaf."
      question: With which node is {x} compared last?
      gone: "{x} was a leaf, and could simply go."
      child: "{x} had one child, so {key} moves up."
      heir: Which node takes the place of {x}?
      successor: "{x} has two children. Its successor is {key}, the least key on its right."
      replaced: No key lies between {x} and {key}, so {key} can take its place.

  pattern:
    equal: "{a} equals {b}."
    unequal: "{a} and {b} differ."
    state: "The pattern {pattern} stands at place {shift} of {text}. Matching letters: {matched}."

  plot:
    point: "."
    line: "{label}: from {first} at n = {from} to {last} at n = {to}."

  slots:
    old: old array
    places: "{n} places; taken are {taken}"

  stack:
    call: "{call} is called."
    return: "{call} returns {value}."
    end: "{call} is done."
    label: Call stack

  tree:
    root: Root {node}.
    below: "Below {node}: {children}."
    notTree: "“{part}” does not fit a tree such as 8(3(1, 6), 10(-, 14)), where a dash keeps a place free."
    noTreeEdge: "“{part}” makes a cycle or a second parent. Write the parent first."
    roots: "A tree has one root, and this has several: {roots}."
    oneKey: "A node with children is a map with one key, such as 8: [3, 10]."
    tooLarge: A tree has up to {max} nodes.

  variables:
    label: Variables

types:
  a-star:
    title: A* search
    factor: Factor
    badFactor: The factor is a whole number from 0 to {max}. With 1 this is A*, and with 0 Dijkstra’s algorithm.
    exercise:
      brief: Search for a way from S to G with A*. A move goes to a free cell above, below or beside, and costs 1; h is {factor} × the Manhattan distance. Give the cells in the order in which they are finished, from S to G. Ties go to the smaller h, then the upper row, then the left column.
      length: Length of the path
    labels:
      visits: Cells finished
      updates: Updates
      cell: Cell
    texts:
      start: How many moves does it take from S to G?
      first: "Each cell shows f = g + h: the moves so far plus an estimate of the rest. The start has 0 + {h}."
      visit: No cell in the frontier promises a shorter way than {cell}, with f = {g} + {h} = {f}.
      update: From here there is a better way to {cells}.
      question: Which cell is finished next? Ties go to the smaller h.
      found: The way has length {result}. None is shorter, as h never overestimates.
      found.any: The way has length {result}. There may be a shorter one, as h can overestimate.
      blocked: "The frontier is empty: the walls leave no way to G."
    code:
      aStar: aStar
      Entry: Entry
      cell: cell
      neighbours: neighbours
      goal: goal
      closed: closed
      frontier: frontier

  alpha-beta:
    title: Alpha-beta search
    labels:
      nodes: nodes
      cutoffs: cut-offs
      saved: fewer than minimax
      line: After
      alpha: α
      beta: β
      value: Value
      spared: Saved
    texts:
      black: Black
      white: White
      root: root
      tree: The higher the value, the better for {side}
      start: Which move is best? The search goes depth first and leaves out what can no longer matter.
      start.root: "{side} seeks the highest value. α is what {side} is sure of; β is the most that the opponent allows."
      enter.max: After {move}, {side} seeks the highest value between α = {alpha} and β = {beta}.
      enter.min: After {move}, {side} seeks the lowest value between α = {alpha} and β = {beta}.
      leaf.quiet: After {move} the search is at its full depth. The position is worth {score}.
      leaf.capture: After {move}, {side} can capture. The evaluation plays that out and gives {score}.
      leaf.over: After {move}, {side} cannot move and has lost. That counts {score}.
      max.yes: "{move} gives {score}, more than {side} was sure of: α rises."
      max.no: "{move} gives {score} at most, which is no more than α = {alpha}."
      min.yes: "With {move}, {side} holds the value down to {score}: β falls."
      min.no: "{move} gives {score} at least, which is no less than β = {beta}."
      cut: "Cut-off: α = {alpha} ≥ β = {beta}. The opponent will avoid this position. Nodes saved: {saved}."
      ask: What happens next in this position?
      ask.on: The next move is tried.
      ask.cut: The rest is cut off.
      done: "The best move is {result}. Positions visited: {nodes}; minimax would need {saved} more for the same result."
    code:
      search: search
      Position: Position
      p: p
      child: child
      depth: depth
      isOver: isOver
      evaluate: evaluate
      best: best
      score: score
      isMax: isMax
      INFINITY: INFINITY
      successors: successors

  avl-tree:
    title: AVL tree
    labels:
      rotations: Rotations
      call: Operation
      path: Path
      repairs: Rotations
    texts:
      start: "Beside each node stands its balance: the height on its right minus that on its left."
      grown: "{key} has the balance {balance}. Its subtree has grown, so the parent is next."
      shrunk: "{key} has the balance {balance}. Its subtree has shrunk, so the parent is next."
      same: The subtree of {key} is as high as before, so nothing above it changes.
      root: The root {key} has the balance {balance}, which is allowed.
      left.high: "{key} is out of balance: its left side is higher by two."
      right.high: "{key} is out of balance: its right side is higher by two."
      question: Which rotation repairs this?
      left.left: right
      left.right: left, then right
      right.left: right, then left
      right.right: left
      outer: The surplus lies on the outer side of {child}, so one rotation at {key} lifts it.
      even: Both sides of {child} are equally high, so one rotation at {key} is enough.
      inner: The surplus lies on the inner side of {child}. A first rotation must bring it outside.
      left.turned: "Left rotation at {key}: {up} comes up, and the order stays."
      right.turned: "Right rotation at {key}: {up} comes up, and the order stays."
      done: "Done: every balance is −1, 0 or +1, and the height is {height}."
    exercise:
      brief: Carry out the operations on an AVL tree, and give the tree after each. A deleted node with two children gives way to its successor.
      rotations: a double rotation counts as two
    code:
      Node: Node
      node: node
      insert: insert
      delete: delete
      find: find
      key: key
      left: left
      right: right
      next: next
      up: up
      height: height
      update: update
      rebalance: rebalance
      rotateLeft: rotateLeft
      rotateRight: rotateRight

  b-tree:
    title: B-tree
    labels:
      reads: Nodes read
      splits: Splits
      merges: Merges
      call: Operation
      path: Path
      repairs: Repair
    texts:
      start: A node has up to {order} children and one key less. All leaves are equally deep.
      insert: "{x} is to go into the tree."
      delete: "{x} is to leave the tree."
      find: Is {x} in the tree?
      below: "{x} is less than {high}, so it belongs before it."
      between: "{x} belongs between {low} and {high}."
      above: "{x} is greater than {low}, so it belongs behind it."
      hit: Here is {x}.
      known: "{x} is in the tree already. It stays as it is."
      missing: "The path ends here: {x} is not in the tree."
      add: "{key} goes into the leaf, so no path gets longer."
      full: The node is too full, as it may hold only {most} keys.
      whichUp: Which key moves up?
      split: The node splits, and its middle key {key} moves up to separate the halves.
      grow: "The root splits, and {key} is the new one: all paths grow together."
      remove: "{x} leaves its leaf."
      remove.missing: "The path ends here: {x} is not in the tree."
      successor: "{x} separated two subtrees. Its successor {key} comes up from a leaf to do that."
      short: The node is too empty, as the minimum is {least}.
      whichMend: How is it filled up?
      fromLeft: "The left sibling can spare a key: {up} goes up, and {key} comes down."
      fromRight: "The right sibling can spare a key: {up} goes up, and {key} comes down."
      merge: No sibling can spare a key, so two nodes merge around {key}.
      shrink: "The root is empty and goes: all paths shrink together."
      row.split: split at {key}
      row.fromLeft: from the left
      row.fromRight: from the right
      row.merge: merge
      done: "Done: all leaves have the depth {height}."
    order: Order
    badOrder: The order is the most children of a node, a whole number from 3 to 9.
    exercise:
      brief: Carry out the operations on a B-tree whose nodes have up to {order} children, and give the tree after each. Split a node once it overflows; of two middle keys, the greater moves up. Replace a deleted inner key by its successor. Borrow before you merge, and try the left sibling first.
      splits: how often a node is split
    code:
      Node: Node
      node: node
      insertInto: insertInto
      delete: delete
      find: find
      keys: keys
      children: children
      root: root
      parent: parent
      place: place
      order: order
      least: least
      left: left
      right: right
      next: next
      up: up
      refill: refill
      move: move
      source: source
      target: target

  bellman-ford:
    title: Bellman-Ford algorithm
    exercise:
      brief: Find the shortest distances from {start} by Bellman and Ford. Each round tries the edges in the order of the input, and a new estimate counts at once. Give all estimates after each round, up to the first that changes nothing. From round n on, an estimate that falls becomes -∞.
      updates: how often an estimate falls, also from ∞
    labels:
      rounds: Rounds
      edges: Edges
      updates: Updates
      round: Round
    texts:
      start: How long is the shortest path from {start} to each node, when edges can be negative?
      first: "{start} has distance 0."
      round: Round {round} tries every edge, as any estimate may still fall.
      round.test: "Round {round} is the test: only a negative cycle can still improve anything."
      round.spread: Round {round} passes -∞ on to all that the cycle leads to.
      look.unreached: "{u} is not reached yet, so its edge is of no use to {v}."
      look.yes: "Through {u} to {v}: {d} {term} = {sum} is shorter than {old}."
      look.no: "Through {u} to {v}: {d} {term} = {sum} is not shorter than {old}."
      update: "{v} now has the estimate {sum}, through {u}."
      update.cycle: "An improvement in round {n} gives a negative cycle away: {cycle}."
      update.endless: Each lap of a negative cycle shortens the way to {v}, so it gets -∞.
      question: Is the path to {v} shorter through {u}?
      "yes": "Yes"
      "no": "No"
      done: A whole round has changed nothing. The thick edges form shortest paths from {start}.
      unbounded: The cycle {cycle} is negative. No path to a node with -∞ is the shortest.
    code:
      Edge: Edge
      weight: weight
      edges: edges
      changed: changed
      round: round
      rounds: rounds
      sum: sum
      e: e

  binary-heap:
    title: Binary heap
    order: At the root
    labels:
      size: Values n
      call: Operation
      extract: Extract
    texts:
      start: "Tree and array show the same values: the children of k are 2k and 2k + 1."
      append: "{x} takes the first free place, {k}, so that the tree has no gap."
      parent.yes: "{a} is {less} than its parent {b}, and must rise."
      parent.no: "{a} is not {less} than its parent {b}, so the order holds all the way up."
      rise: "{a} rises, and {b} comes down a level."
      extract: "The {least} is always at the root: {x}."
      empty: The heap is empty, so there is nothing to extract.
      last: Only the last place can go without leaving a gap, so {a} swaps with {b}.
      last.alone: "{a} is also the last value, and swaps with itself."
      remove: "{x} leaves the heap."
      remove.sink: "{x} leaves the heap. Only {top} at the root may now be out of order."
      children: Of the children {a} and {b}, {a} is the one that may stand above the other.
      child.yes: The child {b} is {less} than {a}, so {a} must sink.
      child.no: The child {b} is not {less} than {a}, so the order holds all the way down.
      sink: "{a} sinks, and {b} comes up a level."
      less: less
      greater: greater
      minimum: minimum
      maximum: maximum
      question: Where does {x} go next? Pick its own node if it stays.
      askLast: Which value takes the root’s place?
      done: The heap is in order along each path from the root, and in no other way.
    code:
      beats: beats
      isMax: isMax
      insert: insert
      extract: extract
      swap: swap
      the root is: the root is
    exercise:
      brief: Carry out the operations on a binary heap, and give its array after each. A new value starts in the last place and rises. extract swaps the root with the last value, which then sinks; of two equal children it takes the left.

  binary-search:
    title: Binary search
    exercise:
      brief: Search for {key} by halving. Places count from 0, and mid is rounded down. Give lo, mid and hi for each probe.
      found: Place of the key, or -1
    labels:
      probes: Probes
      calls: Calls
    texts:
      start: The key is {key}. Each probe halves the range in which it can lie.
      call: "{key} can only be in places {lo} to {hi}."
      call.empty: "lo = {lo} is greater than hi = {hi}: the range is empty."
      middle: The middle is place {mid}, which holds {value}.
      left: "{key} is less than {value}: on to the left half."
      right: "{key} is greater than {value}: on to the right half."
      hit: "A hit: {key} is in place {mid}."
      miss: "A miss: the key is not there, and the result is -1."
      done: The search for {key} returns {result}.
      question: Where does the search for {key} go on?
      choice.left: Left half
      choice.hit: It is a hit
      choice.right: Right half
    code:
      search_in: search_in
      search: search
    hint: Ascending, such as 2 3 5 8
    unsorted: Binary search needs ascending values, but {a} comes before {b}.
    key: Key
    incomparable: "“{key}” cannot be compared with values such as “{first}”."

  bit-operators:
    title: Bit operators
    operator: Operator
    bitsOf: Bits of {name}
    bit: "Bit {place} of {name}: {digit}"
    result: Result
    word: Word
    decimal: decimal
    hex: hexadecimal
    hint: Click a bit, or type something like -7, 0x2A, 0b110 or 2**31.
    invalid: "{name} must be a whole number below 2**53, such as -7, 0x2A, 0b110 or 2**31."
    cut: In 32 bits, {typed} becomes {word}.
    unsigned: Read without a sign, {typed} is {word}.
    wrapped: "Only the lowest five bits of the distance count: {b} becomes {distance}."
    negative: Bit 31 is set, and counts as negative.
    meanings:
      "&": "And: a bit becomes 1 where both a and b have a 1."
      "|": "Or: a bit becomes 1 where a or b has a 1, or both."
      "^": "Exclusive or: a bit becomes 1 where a and b differ."
      "~": "Not: every bit of a flips."
      "<<": "Shift left: zeros come in from the right."
      ">>": "Shift right: copies of bit 31 come in from the left."
      ">>>": "Unsigned shift right: zeros come in from the left."
    expression: Expression
    bits: bits

  bitboard:
    title: Bitboard
    black: Black
    white: White
    board: Board
    bits: Word, bit 31 first
    square: Bit {k}, x = {x}, y = {y}
    bit: "Bit {k}: {digit}"
    side: Word of
    hex: Hexadecimal
    badHex: Up to eight digits 0–9 and A–F.
    help: Click a square or a bit to switch it.
    reset: Reset
    wasReset: The first position is back.
    formulas: Bit {k} is the square x = {x}, y = {y}
    walk: Mask first, then rotate
    direction: Direction
    kind: Kind of move
    step: Step
    jump: Jump
    back: Back
    next: Next
    diagram: The board with the bit of each square
    stepMask: Step mask
    jumpMask: Jump mask
    directions:
      up-left: up-left
      up-right: up-right
      down-left: down-left
      down-right: down-right
    stages:
      start: Each one is a piece. They all move at once.
      mask: The mask removes all pieces that would leave the board.
      rotate: The rotation moves each piece one square on. What falls out on the left comes in on the right.
      enemy: Only a piece that is on an enemy can jump over it.
      empty: The target must be empty. Each one that is left is a move.

  breadth-first:
    title: Breadth-first search
    exercise:
      brief: Search breadth-first from {start}, taking neighbours in alphabetical order. For each node that leaves the queue, give all distances that are known afterwards.
    labels:
      visits: Nodes
      edges: Edges
      queue: Queue
    texts:
      start: How many edges away from {start} is each node?
      queue: Queue
      first: "{start} gets distance 0 and joins the queue."
      visit: "{u} has waited longest, so it is next."
      look.yes: The neighbour {v} is known already.
      look.no: The neighbour {v} is new.
      discover: "{v} gets distance {d} and joins the back of the queue."
      question: Which node is discovered next?
      done: The queue is empty. The thick edges form shortest paths from {start}.
    code:
      breadthFirst: breadthFirst
      neighbours: neighbours
      distance: distance
      queue: queue

  bubble-sort:
    title: Bubble sort
    exercise:
      brief: Sort with bubble sort, which runs from left to right and stops after a pass without a swap. Give the array after each pass, that last one included.
    labels:
      pass: Pass
    texts:
      start: Neighbours in the wrong order swap places, until a whole pass finds none.
      name: pass {pass}
      pass: Pass {pass} carries the greatest of the remaining values to place {end}.
      compare.yes: "{a} is less than its left neighbour {b}: the two are in the wrong order."
      compare.no: "{a} is not less than {b}: the two stay, and the pass goes on with {a}."
      check.yes: "{a} has met nothing greater and is in its final place. There were swaps, so the rest may be unsorted."
      check.no: "No swap in the whole pass: all neighbours are in order, so nothing is left to do."
      done: All values are sorted.
    code:
      sort: sort
      swap: swap
      swapped: swapped

  checkers:
    title: Checkers
    black: Black
    white: White
    kings: Kings
    man:
      black: black man
      white: white man
    king:
      black: black king
      white: white king
    board: Board. Arrow keys change the square, Enter picks, Escape cancels.
    square: Square {square}
    empty: empty
    movable: can move
    target: possible target
    chosen: From {square} you can go to {targets}.
    pickOwn: Pick a marked piece first.
    stuck: This piece cannot move.
    notThere: The piece cannot move there.
    mustCapture: A capture must be made here.
    jumpOn: The piece must jump on, to {targets}. Tap it to cancel.
    cancelled: The jump is cancelled.
    replaced: A new game. Undo brings back the last one.
    toMove: "{side} to move"
    thinking: "{side} is thinking …"
    won: "{side} wins"
    draw: Draw
    youWon: You have won, well done!
    youLost: You have lost this one.
    noMove: "{side} has no move left."
    repetition: The same position for the third time.
    forty: "40 moves each with no capture and no man's move."
    played: "{side} moves from {from} to {to}."
    captured: "{side} jumps from {from} to {to} and takes {prey}."
    crowned: A new king!
    again: Another move follows.
    begin: Tap or drag a piece.
    seeking: The computer is looking for a hint …
    advice: "Hint: {move}"
    undo: Undo
    hint: Hint
    restart: New game
    moves: Moves
    number: No.
    insight: The computer's last move
    depth: Depth in plies
    nodes: Nodes
    score: Score
    scoreFor:
      black: Score for Black
      white: Score for White
    men: "{men} men"
    line: Expected line
    winIn: win at ply {end}
    lossIn: loss at ply {end}
    words: The position as bitboards
    settings:
      play:
        label: I play
        choices:
          black: Black
          white: White
          both: a friend
      level:
        label: Computer
        choices:
          "1": Beginner
          "2": Easy
          "3": Medium
          "4": Strong
      rules:
        label: Rules
        choices:
          english: English
          house: House rules

  compare:
    title: Comparison
    counter: Cost
    all: All counters together
    finished: "{title}: done"
    question: "Which will be done first? What counts: {unit}."
    tie: A tie
    noCounter: "None of these types has a counter “{name}”. They have {known}."
    labels:
      algorithm: Algorithm
    texts:
      start: "All get the same input, and in each step may spend the same. What counts: {unit}."
      busy: "{unit} so far: {cost}. Still at work: {busy}."
      ended: "Done: {ended}. {unit}: {cost}."
      done: "{unit} at the end: {order}."

  counting-sort:
    title: Counting sort
    hint: Small whole numbers such as 4 1 3 1, or a word such as CHALK
    notKey: "“{odd}” cannot be counted. Write whole numbers, or single letters from A to Z, all capital or all small."
    tooWide: "Keys from {min} to {max} need {k} counters, and there is room for {most}. Take a smaller range, or radix sort."
    exercise:
      brief: Sort with counting sort. The array c has a counter for each key from the least to the greatest, the values are placed from right to left, and places count from 0. Give the place of each value in the output.
      counted: c after counting
      summed: c after summing
    labels:
      additions: Additions
      value: Value
      place: Place
    texts:
      start: No two values are compared. Counting the smaller ones tells where each belongs.
      input: Input a
      counters: Counters c, by key
      output: Output b
      phase.count: counting
      phase.sum: summing
      phase.place: placing
      count: "Another {value}: its counter rises to {sum}."
      count.letter: "{value} is letter number {key}: that counter rises to {sum}."
      sum: "Smaller keys: {before}. Key {key} itself: {own}. So {sum} of the places go to keys up to {key}."
      look: "The counter for {value} says {sum}: so many values are no greater."
      look.again: "The counter for {value} has fallen to {sum}. So this one lands left of the one before, as in the input."
      place: "The counter falls to {place}, and that is the place for {value}."
      question: Where in b does {value} go?
      copy: The output is sorted, and is copied back.
      done: All values are sorted, and equal ones have kept their order.
    code:
      sort: sort

  depth-first:
    title: Depth-first search
    exercise:
      brief: Search depth-first from {start}, taking neighbours in alphabetical order. The clock starts at 1, and ticks whenever a node is entered or finished. Give the nodes in the order in which they are entered, with both times.
    labels:
      visits: Nodes
      edges: Edges
      time: Time
      node: Node
      entered: Entered
      finished: Finished
      path: Stack
    texts:
      start: From {start}, go on as far as possible, and turn back only at a dead end.
      call: search({u})
      visit: The search enters {u} at time {time}.
      look.new: "{v} is new, so it comes before the other neighbours of {u}."
      look.parent: The search has just come from {v}.
      look.back: "{v} is still on the stack: this back edge closes a cycle."
      look.again: "{v} is finished, and has seen this edge from its own end."
      look.forward: "{v} is finished and was entered after {u}: a forward edge."
      look.cross: "{v} was finished before {u} was entered: a cross edge."
      finish: "{u} has no new neighbour left, and is finished at time {time}. Back to {parent}."
      finish.last: "{u} has no new neighbour left, and is finished at time {time}."
      question: Which node is entered next?
      whichKind: What kind of edge is {u} → {v}?
      kind.back: Back edge
      kind.forward: Forward edge
      kind.cross: Cross edge
      done: All that {start} leads to is finished. The thick edges form the search tree.
    code:
      depthFirst: depthFirst
      search: search
      neighbours: neighbours
      time: time
      entered: entered
      finished: finished

  dijkstra:
    title: Dijkstra’s algorithm
    exercise:
      brief: Find the shortest distances from {start}. For each round, give the node that is finished and all estimates afterwards. The alphabet breaks ties.
      updates: how often an estimate falls, also from ∞
    labels:
      visits: Nodes
      edges: Edges
      updates: Updates
    texts:
      start: How long is the shortest path from {start} to each node?
      first: "{start} has distance 0."
      visit: "In the frontier: {frontier}. None is nearer than {u}, so {d} is final."
      look.yes: "Through {u} to {v}: {d} + {weight} = {sum} is shorter than {old}."
      look.no: "Through {u} to {v}: {d} + {weight} = {sum} is not shorter than {old}."
      update: "{v} now has distance {sum}, through {u}."
      question: Is the path to {v} shorter through {u}?
      "yes": "Yes"
      "no": "No"
      done: The frontier is empty. The thick edges form shortest paths from {start}.
    code:
      Edge: Edge
      to: to
      weight: weight
      edges: edges
      frontier: frontier
      sum: sum
      e: e
      known: known
      an outdated entry: an outdated entry

  dynamic-array:
    title: Dynamic array
    labels:
      copies: Copies
      resizes: Moves
      size: Values n
      slots: Places m
      call: Operation
      copied: Copies
    texts:
      start: An array cannot grow. It can only be replaced by a larger one.
      push: "{x} is to be added at the end."
      full.kept: Place {n} is still free, so this is a cheap push.
      full.doubled: The array is full. Twice the size leaves room for as many pushes as there are copies.
      write: "{x} goes to place {i}, and n moves on."
      pop: The last value is {x}.
      clear: "{x} is returned, and place {i} is free. No other value has to move."
      empty: There is no value to take.
      sparse.kept: "{n}/{m} is more than a quarter, so the array stays."
      sparse.halved: "{n}/{m} is at most a quarter. Half the size will do, and still leaves room."
      allocate: The new array has length {m}.
      copy: "{x} is copied to place {i} of the new array."
      replace: The old array is no longer needed.
      question: What happens to the array?
      halved: It is halved
      kept: It stays
      doubled: It is doubled
      done: "Values written: {writes}. Copies on top of that: {copies}."
    code:
      resize: resize
      fresh: fresh
    exercise:
      brief: An empty array has length m = {capacity}. A push onto a full array doubles it first. If a pop leaves 0 < n ≤ m/4 values, the array is halved. Give n and m after each operation, and how many values it has copied.

  edit-distance:
    title: Edit distance
    exercise:
      brief: Fill in the table of edit distances. To insert, delete or replace a letter costs 1.
      distance: Edit distance
    labels:
      letter: Letter
    texts:
      start: How many edits turn the word on the left into the one on top?
      top: From the empty word ε, insertions make any prefix.
      side: Deletions turn any prefix into ε.
      same: "{x} and {y} are equal: the diagonal step is free."
      other: "{x} and {y} differ: each step costs 1."
      write: "The cheapest: {edit}, so {from} + {price} = {sum}."
      back: "Read backwards, the table shows the way: {edit}."
      keep: keep {x}
      replace: replace {x} with {y}
      delete: delete {x}
      insert: insert {y}
      question: What goes into the marked cell?
      done: "The edit distance is at the bottom right: {result}."
    code:
      distance: distance
      cost: cost
      diagonal: diagonal
      above: above
      left: left
      straight: straight
    twoWords: Give exactly two words, such as BOARD BREAD. The empty word is "".
    tooLong: A word has {n} characters; at most {max} are allowed.
    random: random
    similar: similar
    hint: Two words such as BOARD BREAD

  fibonacci:
    title: Fibonacci numbers
    hint: A number n, such as 6
    memo: Memo
    notSize: Write one whole number from 0 to {most}.
    tooMany: "Without a memo, the call tree is too large beyond n = {most}. Take a smaller n, or turn the memo on."
    "yes": "yes"
    "no": "no"
    exercise:
      plain: Compute fib(n) by plain recursion. For n < 2 it returns n, and else it calls fib(n − 1) and then fib(n − 2).
      memo: Compute fib(n) with a memo. For n < 2 it returns n, for a value in the memo it returns that, and else it calls fib(n − 1) and then fib(n − 2).
      order: The arguments, in the order in which the calls return
      result: Result
      calls: The first call counts too.
    labels:
      calls: Calls
      additions: Additions
      value: Returns
      how: How
    texts:
      start: Each Fibonacci number is the sum of the two before it. Every call becomes a node.
      memo: Memo
      call: The first call asks for fib({n}).
      call.first: "The first summand is needed: fib({n})."
      call.second: "The first summand is there. Now the second: fib({n})."
      call.again: "fib({n}) was computed before, but nobody kept it: all that work is done again."
      base: "fib({n}) is a base case and returns {value} at once."
      hit: "fib({n}) = {value} is in the memo, which saves a whole subtree."
      sum: "Both summands are there: fib({n}) = {first} + {second} = {value}."
      store: "fib({n}) = {first} + {second} = {value} goes into the memo for later."
      done: "The result is {result}. Calls needed: {calls}."
      question: What does fib({n}) do?
      way.base: Returns n
      way.sum: Calls itself
      way.hit: Reads the memo
      how.base: base case
      how.sum: sum
      how.hit: memo
    code:
      zeros, or: zeros, or

  floyd-warshall:
    title: Floyd-Warshall algorithm
    exercise:
      brief: Find the distances between all nodes by Floyd and Warshall. Give the whole matrix after the round of each node k, row by row. If a round’s node lies on a negative cycle, every path through it gets -∞.
      distance: Distance from {start} to {goal}
    labels:
      compares: Compares
      updates: Updates
      from: From
    texts:
      start: Each row holds the distances from one node. At first, only single edges count.
      round: Paths may now pass through {via}. Its column has the ways there, and its row the ways on.
      round.cycle: The way from {via} to itself is negative, so {via} lies on a negative cycle.
      round.end: No other path gets shorter through {via}.
      round.idle: No path gets shorter through {via}.
      update: "From {u} through {via} to {v}: {first} {term} = {sum} is shorter than {old}."
      update.endless: Every path through {via} can lap the cycle without end, and has -∞.
      question: Row by row, which cell gets smaller next through {via}?
      path: "All distances are final. From {start} to {goal} it is {length}: {path}."
      unreachable: All distances are final. No path leads from {start} to {goal}.
      unbounded: The cycle {cycle} is negative. A pair with -∞ has no shortest path.
    code:
      loop: loop
      total: total

  graph:
    title: Graph
    notThere: "“{part}” is not in the graph."
    noPlace: "Give every node a column and a row, as in A: [0, 1]. “{node}” has none."

  growth:
    title: Growth
    counted: "{unit} for inputs of size n"
    mean: "{unit} for inputs of size n, as the mean of {runs} runs"
    slider: "{unit} by size n"
    logarithmic: "{axis} logarithmic"
    table: Table

  hash-chaining:
    title: Hashing with chaining
    labels:
      collisions: Collisions
      resizes: Rebuilds
      size: Keys n
      slots: Buckets m
      call: Operation
      bucket: Bucket
      chain: Its chain afterwards
    texts:
      start: The hash function names a bucket, and only its chain is searched.
      insert: "{x} is to be inserted. First we must know that it is not there yet."
      delete: "{x} is to be deleted, so we look for it."
      find: Is {x} in the table?
      hash: "{k} mod {m} = {j}. If {x} is anywhere, it is in the chain of bucket {j}."
      hash.empty: "{k} mod {m} = {j}. Bucket {j} is empty, so there is nothing to compare."
      other: "{other} shares the bucket, but is not {x}."
      same: Here is {x}.
      link: "{x} starts the chain of bucket {j}."
      link.front: "A collision: {x} joins the chain at the front, where no other key has to be touched."
      known: "{x} is there already, so nothing changes."
      absent: "{x} is not in its chain, so there is nothing to delete."
      behead: "{x} was the first of its chain, so the bucket now points past it."
      unlink: The node before {x} now points past it.
      compare.found: "{x} is found, without a look at any other bucket."
      miss: "{x} is not in its chain, and so not in the table."
      crowded: The load of {n}/{m} is above {percent}%. The chains would get long.
      allocate: The new table has {m} buckets, a prime. With m, the hash function changes for all keys.
      rehash: "{x} is hashed anew: {k} mod {m} = {j}."
      resizing: now m = {m}
      askBucket: Which bucket does {x} belong in?
      done: The mean length of a chain is {size}/{slots}.
    code:
      table: table
      Node: Node
      key: key
      next: next
      before: before
      find: find
      insert: insert
      delete: delete
      resize: resize
      load: load
      old: old
      nextPrime: nextPrime
    exercise:
      brief: Carry out the operations on a hash table with chaining and h(k) = k mod {capacity}. A new key goes to the front of its chain, once a search has shown that it is missing. Give the bucket and its chain afterwards, or a dash for an empty one. Above the maximum load, the keys then move, chain by chain, to a table whose size is the first prime from twice the old one on.
      compares: how often a key is compared with one in a chain

  hash-probing:
    title: Hashing with open addressing
    probing: Probing
    probings:
      linear: linear
      quadratic: quadratic
      double: double
    labels:
      probes: Probes
      collisions: Collisions
      resizes: Rebuilds
      size: Keys n
      slots: Slots m
      call: Operation
      tried: Tried
    texts:
      start: Each key has its own sequence of slots, and takes the first that is free.
      insert: "{x} is to be inserted. First we must know that it is not there yet."
      delete: "{x} is to be deleted, so we look for it."
      find: The search for {x} goes the same way as its insertion would.
      taken: "{sum} = {j}. That slot holds {other}: a collision, so {x} tries the next."
      buried: "{sum} = {j}. A tombstone: {x} could lie behind it, so the search goes on."
      free: "{sum} = {j}. That slot is free, so {x} cannot lie any further on."
      hit: "{sum} = {j}. That slot holds {x}."
      put: "{x} takes the free slot {j}."
      put.reuse: "{x} takes slot {j}, that of the first tombstone on its way."
      known: "{x} is there already, so nothing changes."
      bury: A tombstone † replaces {x}. A free slot would cut off the keys behind it.
      absent.no: "{x} is not in the table, so there is nothing to delete."
      answer.yes: "{x} is found in slot {j}, with probe number {tries}."
      answer.no: "{x} is not in the table."
      stuck: In {m} tries {x} has met no free slot. The table must grow.
      crowded: "{used} of {m} slots are in use, more than {percent}%. Searches would get long."
      allocate: "The new table has {m} slots: the first prime from twice the old size on."
      allocate.clean: At least half are tombstones, so {m} slots will do for the new table.
      rehash: "{x} is hashed anew: {k} mod {m} = {j}."
      rehash.later: "{k} mod {m} = {home} is taken, so {x} probes on to slot {j}."
      resized: The old table goes, and any tombstones with it. The load is {n}/{m}.
      resizing: new table
      askFirst: Which slot does {x} try first?
      askNext: Which slot does {x} try next?
      askNew: Which slot does {x} get in the new table?
      done: Keys fill {size} of the {slots} slots.
    code:
      slot: slot
      table: table
      offset: offset
      probing: probing
      QUADRATIC: QUADRATIC
      DOUBLE: DOUBLE
      probe: probe
      spare: spare
      DELETED: DELETED
      find: find
      insert: insert
      delete: delete
      resize: resize
      used: used
      load: load
      old: old
      entry: entry
      nextPrime: nextPrime
      Where x is or belongs, or else: Where x is or belongs, or else
    exercise:
      brief: Carry out the operations on a hash table with m = {capacity} slots, and list the slots that each tries. Try i = 0, 1, … looks at (k + i) mod m if probing is linear, at (k + i²) mod m if it is quadratic, and at (k + i · (1 + k mod (m − 1))) mod m if it is double. A search ends at its key or at a free slot. Deleting leaves a tombstone, and a new key takes the first one that its search has passed. If an insertion takes keys and tombstones above the maximum load, the keys move, from left to right, to a table whose size is the first prime from 2m on (from m on, if half are tombstones).
      table: The table at the end (- is free, * a tombstone)

  heap-sort:
    title: Heapsort
    exercise:
      brief: Sort with heapsort. Give the array once the max-heap is built from the bottom up, and then after each maximum has been removed and the heap of n values repaired.
    labels:
      phase: Phase
    texts:
      start: "Tree and array show the same values: the children of k are 2k and 2k + 1."
      build: Below {a} there are heaps already. {a} sinks until no child is greater.
      children.yes: "{b} is the greater child."
      children.no: "{a} is not less than {b}: the left child counts."
      parent.yes: "{a} is less than its child {b} and must sink."
      parent.no: "{a} is not less than its child {b} and stays."
      remove: The maximum {a} swaps with {b} and leaves the heap.
      building: build
      sorting: sortdown
      done: All values are sorted.
    code:
      sort: sort
      swap: swap
      sink: sink
      Node k is in: Node k is in

  huffman:
    title: Huffman code
    exercise:
      brief: Build the Huffman code. Line up the leaves in alphabetical order, and add each new tree on the right. Always take the lightest tree, on a tie the leftmost. The first that you take gets the bit 0, and the second the bit 1.
      bits: the length of the whole coded text
    labels:
      merges: Merges
      bits: Bits
      symbol: Character
      weight: Count
      code: Code
      cost: Bits
    texts:
      start: Each character starts as a tree of its own. Its weight is how often it occurs.
      take: The lightest trees weigh {a} and {b}. One more bit costs least for their characters.
      merge: They get a common root of weight {a} + {b} = {sum}, and the bits 0 and 1 tell them apart.
      question: Which two trees merge next? Pick their roots, on a tie those further left.
      code: The path to {key} reads {code}. In the text that costs {weight} · {length} = {cost}.
      code.only: "{key} is the only character. A code cannot be empty, so it gets 0."
      total: "Bits in all: {bits}. With codes of the fixed length {width}, it would be {fixed}."
      done: "Characters stand only in leaves, so no code is the start of another. Bits in all: {bits}."
    code:
      Node: Node
      node: node
      weight: weight
      age: age
      symbol: symbol
      left: left
      right: right
      counts: counts
      forest: forest
      assign: assign
      path: path
    notText: Give a text such as BANANA, or counts such as a:45, b:13. In a block, a text of digits needs quotes.
    notCount: "“{symbol}:{count}” does not fit: name each single character once, with a whole count from 1 to {max}."
    tooLong: A text has up to {max} characters, of which {symbols} may differ.
    random: random
    even: equally frequent
    hint: A text such as BANANA, or counts such as a:45, b:13

  insertion-sort:
    title: Insertion sort
    exercise:
      brief: Sort by insertion. Give the array after the value at place i has been inserted.
    texts:
      start: One value after another is inserted into the sorted part on the left.
      take: It is the turn of {a}. Everything to its left is already sorted.
      compare.yes: "{a} is less than {b} and must move further left."
      compare.no: "{a} is not less than {b} and stays where it is."
      done: All values are sorted.
    code:
      sort: sort
      swap: swap

  kmp:
    title: Knuth-Morris-Pratt
    pattern: Pattern
    exercise:
      brief: The input is a text and a pattern. For each prefix of the pattern, give the length of its longest border, which is a shorter word that both starts and ends it. Then search with Knuth-Morris-Pratt up to the first match. Places count from 0.
      borders: Border lengths
      places: Places at which the pattern is tried
      index: First match, or -1
      compares: in the search alone, without the table
    labels:
      preparing: Compares for the table
      shifts: Shifts
      shift: Place
    texts:
      searching: Text and pattern
      preparing: The pattern against itself
      border: border
      start: Where does the pattern first occur? A table of its borders will save us from ever going back in the text.
      entry.first: A border both starts and ends a word, and is shorter than it. So {seen} has only the empty one.
      entry: "{seen} starts and ends with {kept}: its longest border has length {length}."
      entry.none: No start of {seen} is also its end, so the entry is 0.
      own.yes: "{a} equals {b}, so the border grows by one."
      own.no: "{a} is not {b}, so this border cannot grow."
      search: The table is complete. Now the pattern slides along the text.
      compare.yes: "{a} at place {i} matches."
      compare.no: The text has {a} at place {i}, but the pattern needs {b}.
      slide: "{seen} matched, and its longest border is {kept}. After a slide by {by}, that still matches."
      slide.all: "{seen} matched and has only the empty border, so the pattern slides past it, by {by}."
      next: Not even the first letter matches, so the pattern slides by 1.
      howFar: By how many places does the pattern slide?
      end.yes: The whole pattern matches, from place {shift} on.
      end.no: "The text ends before the pattern is complete: it does not occur."
      done: "The result is {result}. Compares in the text: {compares}."
    code:
      search: search
      border: border
      borders: borders
    twoParts: 'Give a text and then a pattern, such as BANANAS NAS. With spaces, use quotes: "to be or not" "or n".'
    digits: Put digits in quotes, as in ["0010", "01"], so that no zero is lost.
    tooLong: A text has up to {text} characters, and a pattern up to {pattern}.
    random: random
    worst: AAA…B in AAA…A
    hint: A text and a pattern, such as BANANAS NAS

  knapsack:
    title: Knapsack problem
    exercise:
      brief: The items are given as weight:value, and each exists once. Fill in the best value for the first items and each capacity up to {capacity}. Then read off what is packed; on a tie, the later item stays out.
      packed: Packed items, in order
    labels:
      item: Item
    texts:
      caption: "Rows: weight:value. Columns: capacity"
      packed: "Packed: {names} (weight {weight})"
      start: Each cell gets the best value for its capacity and the items down to its row. With no item, that is 0.
      heavy: "{name} weighs {weight} and does not fit into {room}, so the {without} from above stays."
      fits: "{name} fits. It would bring {value}, but leave only the capacity {rest} for the items before it."
      choose.yes: With {name} it is {before} + {value} = {sum}, which beats the {without} from above.
      choose.no: With {name} it is {before} + {value} = {sum}, which is no better than the {without} from above.
      question: Does {name} improve the marked cell?
      "yes": Yes, pack it
      "no": No, leave it
      back.yes: "Backwards: the value differs from the one above, so {name} is packed. That leaves the capacity {room}."
      back.no: "Backwards: the value is the same above, so {name} is not needed."
      done: "The best value is at the bottom right: {result}."
    code:
      pack: pack
      packed: packed
      capacity: capacity
      best: best
      sum: sum
      total: total
    capacity: Capacity
    badCapacity: The capacity is a whole number from 0 to {max}.
    ownField: "The input holds only the items. The capacity has a field of its own, in a block `capacity: 7`."
    notItem: “{part}” is no item such as 3:4 or Tent 3:4, with a whole weight from 1 and then a whole value, both below 10000.
    tooMany: At most {max} items are allowed.
    hint: Items as weight:value, such as 2:3, 4:5

  kruskal:
    title: Kruskal’s algorithm
    exercise:
      brief: Find a minimum spanning tree by Kruskal’s algorithm. Give the edges in the order in which they are taken, each with its ends in alphabetical order. The alphabet breaks ties.
      weight: of the whole tree
    labels:
      edges: Edges
      taken: Taken
      weight: Weight
      edge: Edge
      joins: Taken
      from: From
      to: To
    texts:
      start: Which edges connect all nodes at the least total weight?
      sort: Each node is a tree of its own, whose name stands beside it. The edges come from light to heavy.
      look.yes: "{u}–{v} is the lightest edge left, at {w}. Its ends lie in different trees."
      look.no: "{u} and {v} lie in one tree already, so the edge of weight {w} would close a cycle."
      take: The edge is taken, and the tree {other} becomes part of {tree}.
      question: Which edge is taken next? The alphabet breaks ties.
      done: All nodes are connected. The thick edges form a minimum spanning tree of weight {weight}.
      forest: The graph has {trees} separate parts. Their minimum spanning trees weigh {weight} in all.
    code:
      Edge: Edge
      weight: weight
      edges: edges
      parent: parent
      tree: tree
      find: find
      e: e

  linked-list:
    title: Sorted linked list
    labels:
      links: Pointers set
      size: Keys n
      call: Operation
    texts:
      start: Each node knows only the next. The first holds no key, so that every key has a node before it.
      insert: To insert {x}, p looks for the node that is to come before it.
      delete: To delete {x}, p looks for the node before it, as no pointer leads back.
      find: "The search for {x} must start at the front: there is no other way in."
      advance: "{key} is less than {x}, so p moves on to it."
      stop: The next key, {key}, is not less than {x}, so p stays.
      stop.end: "After p comes null: the list ends here."
      create: First the new node {x} points to what follows p, so that the rest is not lost.
      link: Then the node before it points to {x}. No other node has changed.
      known: "{x} is there already, so nothing changes."
      absent: "{x} would have to come next. It is missing, so there is nothing to delete."
      unlink: p now points past {x}, which is thus out of the list.
      gone: Nothing points to {x} any more, so its memory can be reused.
      answer.yes: "{x} is found."
      answer.no: "{x} would have to come next, so it is not in the list."
      question: At which node does p stop on its way to {x}?
      done: "Compares for finding the places: {compares}. Pointers set for the changes: {links}."
    code:
      Node: Node
      head: head
      key: key
      next: next
      before: before
      find: find
      insert: insert
      delete: delete
      holds no key: holds no key
    exercise:
      brief: Carry out the operations on a sorted, singly linked list with a dummy node at its front. Give its keys after each.
      notation: Start at the front, and write a dash for the empty list.
      compares: how many keys the searches look at, each up to the first that is not less
      links: how often a next pointer is set, also that of a new node

  listing:
    title: Line by line
    exercise:
      parts: The values in the result, in order
      output: Output
    start: The program starts.
    call: Call {call}.
    yields: "{call} yields {value}."
    throws: This line throws {exception}.
    uncaught: Ended by {exception}.
    doneWith: Done. The result is {value}.
    done: Done.
    break: Leave the block.
    continue: On to the next round.
    nothing: This line changes nothing visible.
    loopEnds: The loop ends.
    nextRound: Next round.
    isTrue: "{condition} is true{operands}."
    isFalse: "{condition} is false{operands}."
    endsLoop: "{condition} is false{operands}: the loop ends."
    test: Test {condition}{operands}.
    becomes: "{name} becomes {value}"
    swap: "{name} and {value} swap"
    joins: "{value} joins {name}"
    leaves: "{value} leaves {name}"
    print: Print “{text}”.
    printSpace: Print white space.
    calls: Calls
    line: Line
    result: Result
    returns: "{call} returns {value}."
    ends: "{call} is done."
    text: What happens
    variables: Variables
    stack: Call stack
    output: Output
    resumes: "{call} resumes."
    assertion: The assertion holds.
    outer: "{names} in {call}"
    callsOf: Calls of {call}
    firstCalls: The first {shown} of {total} calls
    someObjects: "{shown} of {total} objects"

  longest-common-subsequence:
    title: Longest common subsequence
    exercise:
      brief: Fill in the table of lengths of longest common subsequences, and read one off from the bottom right. Go diagonally where the letters are equal, and otherwise to the greater neighbour; on a tie, go up.
      subsequence: Subsequence
    labels:
      letter: Letter
    texts:
      start: Each cell says how many letters two prefixes share in order. With the empty word ε, that is 0.
      same: Both prefixes end in {x}, so it can extend what they share before it.
      other: "{x} and {y} differ, so at least one of them is left out."
      extend: "One more than on the diagonal: {from} + 1 = {a}."
      keep: Without {x} it is {above}, and without {y} it is {left}. The maximum is {a}.
      diagonal: "Backwards: {x} is in both words, so the subsequence ends in {common}."
      up: "Backwards: the cell above is as great, so the row's {x} is not needed."
      left: "Backwards: only the cell on the left is as great, so the column's {y} is not needed."
      question: What goes into the marked cell?
      done: "The green cells spell a longest common subsequence: “{result}”."
    code:
      subsequence: subsequence
      common: common

  max-flow:
    title: Maximum flow
    sameNode: Source and sink are both {start}, but must be two different nodes.
    exercise:
      brief: Find a maximum flow from {start} to {goal} by Edmonds and Karp. Each breadth-first search takes neighbours in alphabetical order. Give each augmenting path as its nodes, and its bottleneck.
      value: Value of the flow
    labels:
      paths: Paths
      flow: Flow
      path: Path
      amount: Bottleneck
      value: Flow
    texts:
      start: How much can flow from {start} to {goal}? The residual network shows what can still be sent.
      search: Breadth-first search finds {path}. No path in the residual network has fewer edges.
      bottleneck: The path can carry {amount} more, as no more fits through {edges}.
      send: The flow from {u} to {v} grows by {amount} to {flow}. A later path can take that back.
      send.back: "The path runs against the flow here: from {v} to {u}, it falls by {amount}."
      send.both: The {back} from {v} to {u} is taken back, and {flow} goes from {u} to {v} instead.
      search.none: The residual network leads only to {side}, and not to {goal}.
      question: Which edge of the path is its bottleneck? If several are, pick them all.
      cut: "The flow {result} is maximal: it fills a cut whose edges carry {capacities}."
      dry: Nothing can flow from {start} to {goal}.
    code:
      maxFlow: maxFlow
      spare: spare
      value: value
      parent: parent
      search: search
      amount: amount
      queue: queue
      path: path

  merge-sort:
    title: Merge sort
    exercise:
      brief: Sort with top-down merge sort; the left half gets the middle value. Give the whole array after each merge, in the order of the recursion.
    labels:
      copies: Copies
    texts:
      start: First each half is sorted on its own, then the two are merged.
      helper: Helper array b
      split: The range {lo} to {hi} is split after place {mid}.
      copy: Both halves are sorted and move to the helper array.
      compare.yes: "{a} is less than {b}: the right half goes next."
      compare.no: "{a} is not less than {b}: the left half goes next."
      write: "{value} goes to place {k}."
      rest: "The other half is empty: {value} goes to place {k} with no compare."
      question: Which value leaves the helper array next?
      done: All values are sorted.
    code:
      sort: sort
      sort_part: sort_part

  n-queens:
    title: The n queens problem
    exercise:
      first: Place the queens by backtracking, row by row and from the left; both count from 0. Give the queens' columns at each dead end, where the next row has no safe square at all, and then for the first solution.
      all: Find all solutions by backtracking, row by row and from the left; both count from 0. Give the queens' columns for each solution and at each dead end, where the next row has no safe square at all, in the order of the search.
      placements: how often a queen is put on a safe square
    labels:
      tries: Squares tried
      placements: Placed
      backtracks: Taken back
      solutions: Solutions
      outcome: Outcome
    texts:
      tree: "Search tree: the column of each queen"
      start: Each row needs one queen, and no two may share a column or a diagonal.
      attacked.column: Column {c} is taken by the queen in row {other}.
      attacked.diagonal: In column {c}, the queen in row {other} attacks along a diagonal.
      place: No queen attacks column {c} of row {r}, so we try it.
      fail: "A dead end: every square of row {r} is attacked, so an earlier choice was wrong."
      exhausted: Row {r} has no square left to try.
      remove: Everything below the queen in row {r} has been tried, so she leaves column {c}.
      solved: "Every row has its queen: this is a solution."
      question: In which column does row {r} get its next queen?
      nowhere: in none
      dead: dead end
      solution: solution
      done: "Done. Solutions found: {solutions}. Squares tried: {tries}."
    code:
      place: place
      queens: queens
      all: all
      report: report
      isAttacked: isAttacked
    all: Find all
    badSize: Give the number of queens, from 1 to {max}.
    "yes": "yes"
    "no": "no"
    badAll: All solutions can be shown for up to {max} queens.
    hint: The number of queens, such as 6

  number-guess:
    title: Guess the number
    think: Think of a number from 0 to 127.
    ask: Is your number in the table?
    round: Question {round} of 7
    table: Table for question {round}
    progress: Questions answered
    "yes": "Yes"
    "no": "No"
    back: Take back an answer
    keys: "Keys: Y for yes, N for no. Backspace takes back."
    finished: Seven answers are enough.
    yours: Your number
    found: Your number is {number}.
    restart: New game
    how: How did it know?
    working: Each answer gives away one bit
    bit: "Bit worth {bit}: {digit}"
    next: Next bit
    shownSet: Question {round} showed all numbers that have the {bit} in them.
    shownClear: Question {round} showed all numbers that do not have the {bit} in them.
    added: You said {answer}, so the {bit} is added.
    skipped: You said {answer}, so the {bit} is left out.
    caption: "Think of a number from 0 to 127. Add up the values of all cards that it is on: the sum is your number."
    card: Card worth {bit}

  prim:
    title: Prim’s algorithm
    exercise:
      brief: Find a minimum spanning tree by Prim’s algorithm, starting at {start}. For each further node u, in the order in which they join, give its neighbour in the tree and the edge’s weight w. Between nodes the alphabet breaks ties, and of a node’s edges the one found first wins.
      weight: of the whole tree
    labels:
      visits: Nodes
      edges: Edges
      updates: Updates
      weight: Weight
      from: From
    texts:
      start: Which edges connect all nodes at the least total weight? One tree grows from {start}.
      visit.first: The tree starts with {u}. Every other node shows what it costs to join.
      visit.anew: No edge leaves the tree, so a new one starts with {u}.
      visit: No edge out of the tree is lighter than {from}–{u}, at {w}, so {u} joins.
      look.yes: "{u}–{v} would connect {v} for {w}, which is less than {old}."
      look.no: "{u}–{v} would connect {v} for {w}, which is not less than {old}."
      update: "{v} now costs {w}, through {u}."
      question: Which edge joins the tree next?
      done: All nodes are connected. The thick edges form a minimum spanning tree of weight {weight}.
      forest: The graph has {trees} separate parts. Their minimum spanning trees weigh {weight} in all.
    code:
      Edge: Edge
      to: to
      weight: weight
      edges: edges
      cost: cost
      parent: parent
      inTree: inTree
      outside: outside

  protocol:
    title: Server and client
    labels:
      received: Lines received
      sent: Lines sent
      server: Server
      client: Client
      state: State
    texts:
      start: The connection is open. The server speaks first.
      greeting: The server greets the client, and states no version.
      greeting.version: "The server states its version: {version}."
      version: "The major versions match: server {server}, client {client}."
      version.other: "The major versions differ: server {server}, client {client}. Yet the server reports no error."
      version.unknown: The server reports no error about the client's version {client}.
      game: The game played here is {game}.
      name: This match is called “{name}”.
      player: Until ENDPLAYERS, the client lets any line with a plus pass.
      player.own: The client has the number {number} and the colour {colour}.
      player.total: The number of players is {total}.
      player.other: Player {number} has the colour {colour}.
      ready: The prologue is over.
      wait: The client is to wait.
      status: A status message needs no answer.
      move: It is the client's turn.
      move.timed: It is the client's turn, and it has {time} ms.
      board: The client takes this line for the whole board.
      think: The server waits for the move.
      moved: The move is accepted.
      over: The game is over.
      quit: The server says goodbye.
      fail: "A minus: the server reports an error."
      fail.game: The game played here is {game}, which the client cannot play.
      fail.unexpected: "{state} does not provide for this line."
      answer: The answer is {answer}.
      go: The client goes to {next}.
      stay: The client stays in {next}.
      stop: "No rule fits: the client cleans up and gives up."
      done: The dialogue ends in state {result}.
      question: Which state is the client in after this line?
      anywhere: from any state
    good: good run
    error: illegal move
    version: wrong version
    notLines: Expected good, error, version, or lines from the server such as “+ WAIT” and “- Error”.
    notLine: "“{line}” is no line from the server: each starts with + or - and a space."
    tooLong: At most {lines} lines of {length} characters each.

  quick-sort:
    title: Quicksort
    exercise:
      brief: Sort with quicksort. The first value is the pivot, two markers run towards each other, and the pivot ends at place j. Give the whole array after each partition of two or more values, left parts first.
    texts:
      start: A pivot divides the values into small and large. Then each part is sorted on its own.
      pivot: "{pivot} is the pivot for the range {lo} to {hi}."
      up.yes: "{value} is less than the pivot {pivot}: i moves on."
      up.no: "{value} is not less than the pivot {pivot}: i stops."
      up.end: "{value} is less than the pivot {pivot}, but the range ends: i stops."
      down.yes: "{value} is greater than the pivot {pivot}: j moves on."
      down.no: "{value} is not greater than the pivot {pivot}: j stops."
      place.yes: i and j have met. The pivot {a} swaps with {b} and is in its final place.
      place.no: i and j have met. The pivot {a} swaps with itself and is in its final place.
      single: "{value} is alone in its range, and so in its final place."
      which: Which value is the next pivot?
      stop: Where does {marker} stop next?
      done: All values are sorted.
    code:
      sort: sort
      swap: swap
      sort_part: sort_part

  radix-sort:
    title: Radix sort
    hint: Whole numbers such as 582 47 913, or words of one length
    notKey: "“{odd}” is no key for radix sort. Write whole numbers from 0 on with up to {most} digits, or words from A to Z, all capital or all small."
    uneven: "“{first}” and “{odd}” differ in length. Sorting from the right needs words of one length."
    exercise:
      brief: Sort with radix sort, from the last digit to the first, with a bucket for each digit. Give the array after each pass.
    labels:
      pass: Pass
    texts:
      start: The values are sorted by one digit at a time, beginning with the last.
      buckets: Buckets, by digit
      name: pass {pass}
      pass.first: The first pass looks only at the last digit.
      pass: "Pass {pass} looks at position {pass} from the right. By all that follows it, the values are sorted already."
      drop: "{value} has {digit} in this position, and goes into that bucket."
      drop.behind: "{value} goes to the end of bucket {digit}, so the order from before is kept."
      drop.short: "{value} is too short to have this digit, which counts as 0."
      collect: Bucket {digit} is emptied in the order in which it was filled.
      collect.one: "Bucket {digit} holds only {value}."
      where: Into which bucket does {value} go?
      first: Which value leaves bucket {digit} first?
      done: The first digit has had the last word, and all values are sorted.
    code:
      sort: sort
      digits: digits
      buckets: buckets
      bucket: bucket
      unit: unit

  red-black-tree:
    title: Red-black tree
    labels:
      rotations: Rotations
      call: Operation
      path: Path
      repairs: Repair
    texts:
      start: Red nodes are round and never touch. Black ones are square, and every path down has equally many.
      leaf: "{x} becomes a red leaf, so no path gains a black node."
      calm: The parent of {key} is black, so both rules hold.
      root: The root {a} turns black, which counts for all paths alike.
      clash: "{key} and its parent {parent} are both red. The uncle decides what to do."
      redUncle: "The uncle is red too: {a} and {b} turn black, and {c} red. Every path keeps its count."
      inner: No red uncle, and {a} is an inner grandchild. A rotation at {b} straightens the path.
      outer: "No red uncle, and the path is straight: {a} comes up and swaps colours with {b}."
      wasRed: The place that is gone was red, so no path has lost a black node.
      short.left: The paths on the left of {key} lack one black node.
      short.right: The paths on the right of {key} lack one black node.
      redSibling: The sibling {a} was red. It comes up over {b}, so the new sibling is black.
      far: "The outer nephew {c} was red: {a} comes up, and {b} is the missing black node."
      near: Only the inner nephew {a} was red. A rotation at {b} brings the red outside.
      noRed: No nephew is red, so the sibling {a} turns red. Now all paths through {b} are short.
      absorb: "{a} turns black, and makes up for the missing black node."
      absorb.root: All paths have lost one black node, so they are equal again.
      question: What is the next repair?
      onlyColours: only recolour
      turn: rotate at {key}
      recoloured: recolour
      done: "Done: both rules hold, and the height is {height}."
    exercise:
      brief: Carry out the operations on a red-black tree as in Cormen et al., and give the tree after each, with a star after each red key. A deleted node with two children gives way to its successor.
      rotations: a double rotation counts as two
    code:
      Node: Node
      node: node
      insert: insert
      delete: delete
      search: search
      key: key
      red: red
      parent: parent
      child: child
      top: top
      grand: grand
      uncle: uncle
      sibling: sibling
      next: next
      up: up
      rotate: rotate
      link: link
      side: side
      isRed: isRed
      The root is: The root is
      of this black node: of this black node

  ring-buffer:
    title: Ring buffer
    labels:
      copies: Copies
      resizes: Moves
      size: Values n
      slots: Places m
      call: Operation
      head: head
      tail: tail
    texts:
      start: The array is bent into a ring. The values stay where they are, and two markers go round.
      enqueue: "{x} is to join the back of the queue."
      write: "{x} goes to place {i}, the first free one behind the queue."
      dequeue: "{x} has waited longest."
      clear: "{x} is returned, and place {i} is free. No other value moves up."
      empty: The queue is empty, so there is nothing to take.
      advance: "{name} moves on to place {i}."
      wrap: "({from} + 1) mod {m} = 0: {name} runs over the array’s end, back to its start."
      full: "The markers meet, and n = {n}: the ring is full, not empty."
      allocate: The new ring has {m} places.
      copy: "{x} goes from place {from} to place {i}: the queue is copied from its front, in one piece."
      replace: The queue now starts at place 0, and place {n} is the first free one.
      askSlot: Which place does {x} get?
      askMarker: Where does {name} point next?
      done: The queue fills {size} of the {slots} places.
    code:
      head: head
      tail: tail
      resize: resize
      fresh: fresh
    exercise:
      brief: A ring buffer of length {capacity} starts with head = tail = 0. enqueue writes at tail, dequeue frees the place at head, and each then moves its marker on. Give both markers after each operation.
      array: The array at the end (- is free)

  search-tree:
    title: Binary search tree
    exercise:
      brief: Insert the values in turn into an empty binary search tree, and give the tree after each. Then search for {key}.
      operations: Carry out the operations on a binary search tree, and give the tree after each change. A deleted node with two children gives way to its successor.
      probes: how many nodes the search visits
      height: the edges on the longest path from the root
    labels:
      probes: Probes to search
      call: Call
      path: Path
      outcome: Outcome
      inorder: Inorder
      preorder: Preorder
      postorder: Postorder
      levelorder: Level order
    texts:
      start: Smaller keys stand to the left of a node, and greater ones to its right.
      new: new
      there: found
      deleted: deleted
      missing: missing
      inorder: Inorder visits each node between its two subtrees.
      preorder: Preorder visits each node before its subtrees.
      postorder: Postorder visits each node after its subtrees.
      levelorder: Level order visits the nodes row by row.
      inorder.visit: Nothing is left to do on the left of {key}, so it is next.
      preorder.visit: "{key} comes before all that hangs below it."
      postorder.visit: Nothing is left to do below {key}, so it is next.
      levelorder.visit: "{key} is at the front of the queue."
      traversed: "The order is: {keys}"
      done: Done. The tree has height {height}.
    key: Key
    keyAmongCalls: Among operations, write find {key}.
    code:
      Node: Node
      node: node
      value: value
      left: left
      right: right
      next: next
      order: order
      queue: queue
      insert: insert
      delete: delete
      find: find
      visit: visit
      traverse: traverse

  selection-sort:
    title: Selection sort
    exercise:
      brief: Sort by selection. Give the array after the least remaining value has been swapped to place i.
    texts:
      start: Each round finds the smallest remaining value and brings it to the front.
      begin: Which value belongs in place {i}? The first candidate is {a}.
      compare.yes: "{a} is less than the minimum so far, {b}."
      compare.no: "{a} is not less than the minimum so far, {b}."
      better: "{a} is the new minimum."
      swap.yes: The minimum {b} swaps with {a} and is now in its final place.
      swap.no: The minimum {a} is already in place and swaps with itself.
      done: All values are sorted.
    code:
      sort: sort
      swap: swap

  shell-sort:
    title: Shellsort
    exercise:
      brief: Sort with Shellsort. Give the array after the pass for each gap h.
    texts:
      start: First values that are far apart are put in order, then ever closer ones.
      pass: The pass with h = {h} compares values that are {h} places apart.
      pass.last: The last pass, h = 1, is an ordinary insertion sort.
      take: "{a} is inserted into its subsequence with gap {h}."
      compare.yes: "{a} is less than {b} and must move further left."
      compare.no: "{a} is not less than {b} and stays where it is."
      passed: "The array is now {h}-sorted: {values}"
      done: All values are sorted.
      gap: Gap
    code:
      sort: sort
      swap: swap

  topological-sort:
    title: Topological sort
    exercise:
      brief: Sort the nodes topologically with a queue. It starts with all nodes without predecessors, and nodes that get free together join it in alphabetical order. For each node u that leaves the queue, give the queue afterwards, or a dash if it is empty.
      hasCycle: A cycle is left (yes or no)
    labels:
      visits: Nodes
      edges: Edges
      queue: Queue
    texts:
      start: In which order can the nodes stand, so that every arrow points forward?
      ready: Free nodes
      count: Each node counts the predecessors for which it waits.
      first: "Free from the start, as no arrow leads there: {nodes}."
      first.none: Every node waits for some node, so none can be first.
      visit: "{u} waits for nothing, and takes the next place: {order}."
      look.yes: "{u} was the last node for which {v} had to wait."
      look.no: "{v} no longer waits for {u}, but still for {left} more."
      free: "{v} is free, and joins the queue."
      question: Which node gets free next?
      sorted: Every arrow points forward in the order {order}.
      cycle: "There is no order: on the cycle {cycle}, each node waits for the one before."
    code:
      sort: sort
      neighbours: neighbours
      missing: missing
      ends: ends
      queue: queue
      order: order

  tree:
    title: Tree
    notThere: "“{label}” is not in the tree."

  trie:
    title: Trie
    exercise:
      brief: Carry out the operations on a trie with one letter a node, and give the trie after each change. Deletion removes every node that no word needs any longer.
      notation: "Leave out the root, order children by the alphabet, and put a star where a word ends: a, an, at and to give a*(n*, t*), t(o*)."
      summaryNotation: Describe each trie by counting its nodes, its leaves, and its forks, which are nodes with several children. The root counts too.
      leaves: Leaves
      forks: Forks
      nodes: at the end, with the root
    labels:
      probes: Letters looked up
      nodes: Nodes
      words: Words
      call: Operation
      outcome: Outcome
      prefix: Prefix
    texts:
      start: Each path from the root spells the start of a word. Where a word ends, it stands below the node.
      insert: “{word}” is to go into the trie, letter by letter from the root.
      delete: “{word}” is to leave the trie.
      find: Is “{word}” in the trie?
      prefix: Which words start with “{word}”?
      down: Some word starts with “{seen}”, so there is a child {key} to go to.
      grow: No word has gone on with {key} here, so it gets a new node.
      mark: The node is marked, so that “{word}” counts as a word and not only as a prefix.
      known: "The node is marked already: “{word}” was there before."
      "off": There is no child {letter}, so no word starts with “{word}”.
      hit: "The node is marked: “{word}” is in the trie."
      inner: "The node has no mark: “{word}” is only the start of other words."
      collect: "All words from here down start with “{word}”: {list}."
      unmark: The mark goes, so “{word}” is no word any longer.
      unmark.inner: The mark of “{word}” goes. The node stays, as longer words pass through it.
      prune: The node {letter} had neither a mark nor children, so no word needs it.
      howManyNew: How many new nodes does “{word}” need?
      howManyGo: How many nodes go with “{word}”?
      whatIs: What is “{word}” in this trie?
      isWord: a word
      isPrefix: only a prefix
      isNeither: neither
      new: new
      there: found
      missing: missing
      deleted: deleted
      done: "Done. Words: {words}. Nodes, with the root: {nodes}."
    code:
      Node: Node
      node: node
      root: root
      child: child
      children: children
      isWord: isWord
      word: word
      words: words
      insert: insert
      delete: delete
      find: find
      prefix: prefix
      walk: walk
      collect: collect
    notWord: "“{word}” is no word: it starts with a letter, and has up to {max} letters, digits and hyphens."
    hint: insert tea ten, find te, prefix t

  union-find:
    title: Union-find
    weighted: Union by size
    compress: Path compression
    "yes": "yes"
    "no": "no"
    labels:
      hops: Edges climbed
      sets: Sets
      height: Height
      call: Operation
      union: Union
    texts:
      start: Each set is a tree, and its root gives it its name. An element knows only its parent.
      union: To join the sets of {a} and {b}, we need their roots.
      find: Which set is {x} in?
      climb: "{key} is no root, so we climb to its parent {parent}."
      root: "{root} is its own parent, and so the root of the set of {x}."
      shorten: "{key} now hangs right below the root {root}, which shortens every later search."
      same: "{a} and {b} have the same root, so they are in one set already."
      link: "{low} goes below {top}, as its tree is smaller ({small} against {large}): fewer elements get deeper."
      link.tie: Both trees have size {large}, so the second root, {low}, goes below the first, {top}.
      link.plain: The second root, {low}, goes below the first, {top}, whatever their sizes.
      question: Which root stays a root?
      done: Two elements are in one set exactly if they have the same root.
    code:
      parent: parent
      root: root
      size: size
      next: next
      compress: compress
      weighted: weighted
      link: link
      upper: upper
      lower: lower
    exercise:
      brief: At first each element is its own parent. Give the parents after each operation. union a b finds both roots, and hangs that of b below that of a; with union by size it is the other way round if the tree of a is smaller. With path compression, each search hangs all on its path right below the root.
      height: the edges on the longest path to a root, at the end
