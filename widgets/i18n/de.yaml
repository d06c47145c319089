# The words of widgets, in German. en.yaml explains the format.

runtime:
  frame:
    blocked: Die interaktive Fassung startet hier nicht, deshalb steht hier die Druckfassung. Meist verbietet die Content-Security-Policy der Website, was sie braucht.

  player:
    play: Abspielen
    restart: Von vorn
    pause: Anhalten
    back: Zurück
    step: Schritt
    skip: Bis Tausch
    position: Position
    speed: Tempo
    copy: Link zu diesem Schritt kopieren
    copyState: Link zu diesem Stand kopieren
    copied: Link kopiert
    predict: Vorhersagen
    projector: Beamer-Modus
    listing: Listing
    changeInput: Eingabe ändern
    overview: Ganzes Bild
    window: Bildausschnitt
    noWorker: Eigene Eingaben lassen sich hier nicht berechnen. Meist verbietet die Content-Security-Policy der Website den Worker dafür.
    tooLong: Das dauert zu lange und wurde abgebrochen.
    example: Beispiel
    ownInput: eigene Eingabe
    newValues: Neue Werte
    apply: Übernehmen
    arrangement: Anordnung
    run: Ablauf
    checked: Maschinell geprüft
    place: Schritt {index} von {last}
    wholeListing: Ganzes Listing
    leftOut: "{from} frühere Zeilen nur im Ausdruck"
    reveal: Auflösen
    next: Weiter
    right: "✓ Richtig!"
    wrong: "✗ Leider nicht."
    score: "{right} von {asked} richtig"
    finished: Geschafft!
    whichOne: Was kommt als Nächstes? Wählen Sie im Bild.
    whichTwo: Welche zwei tauschen als Nächstes? Wählen Sie im Bild.
    whatNext: Was kommt als Nächstes?
    link: Link
    caption: Ablauftabelle
    labels:
      compares: Vergleiche
      swaps: Vertauschungen
      writes: Schreibzugriffe
      height: Höhe
      step: Schritt
      text: Was geschieht

  recorder:
    start: Das ist die Ausgangslage.
    next: Nächster Schritt.
    done: Fertig.
    operated: "{name} ist erledigt."
    tooManySteps: "Mehr als {max} Schritte: Die Eingabe ist zu groß, oder eine Schleife endet nie."
    expectedLike: Erwartet wird ein Wert wie {usual}.
    notValue: "„{text}“ ist weder eine Zahl (bis 15 Stellen) noch ein Wort (bis {max} Zeichen)."
    empty: "Die Eingabe ist leer. Beispiel: 5 3 8"
    tooManyValues: Das sind {n} Werte; erlaubt sind höchstens {max}.
    mixed: "„{first}“ und „{odd}“ sind nicht vergleichbar: bitte nur Zahlen oder nur Buchstaben."
    arrangements:
      random: zufällig
      sorted: sortiert
      reversed: umgekehrt
      few: wenige Werte
    hint: Zahlen wie 5 3 8 oder ein Wort wie KREIDE
    twoReadings: "„{text}“ hat zwei Lesarten. Bitte {first} oder {second} schreiben."

  build:
    noScript: Schritt für Schritt geht es nur mit JavaScript. Hier steht der ganze Ablauf auf einmal.
    input: Eingabe
    insert: Einfügen
    delete: Löschen
    find: Suchen
    expect: für das Beispiel
    law: für {inputs} Eingaben
    arrangements:
      distinct: alle verschieden
      equal: alle gleich

  exercise:
    title: "Übung: {title}"
    traced: "Übung: {title} (Blatt {seed})"
    tracedSolution: "Lösung: {title} (Blatt {seed})"
    solutionOf: "Lösung: {title}"
    task: Aufgabe {number}
    variant: Variante {number}
    name: Name
    number: Matrikelnummer
    point: "{points} Punkt"
    points: "{points} Punkte"
    decimalSign: ","
    input: Eingabe
    call: Aufruf
    result: Ergebnis
    "yes": ja
    "no": nein
    brief: Führen Sie den Algorithmus von Hand aus.
    tableBrief: Führen Sie den Algorithmus von Hand aus und setzen Sie die Tabelle fort.
    statesBrief: Führen Sie die Operationen der Reihe nach aus und geben Sie nach jeder den Zustand an.
    treeNotation: Schreiben Sie einen Baum als 8(3(1, 6), 10(-, 14)), mit einem Strich für ein fehlendes Kind, oder nennen Sie die Schlüssel eines Suchbaums von oben nach unten.
    redNotation: Schreiben Sie einen Baum als 8(3*(1, 6), 10(-, 14*)), mit einem Stern nach einem roten Schlüssel und einem Strich für ein fehlendes Kind.
    levelNotation: Schreiben Sie einen Baum Ebene für Ebene, etwa [20] | [5 10] [30].
    forestNotation: Schreiben Sie die Bäume nacheinander, etwa 0(1, 2(3)) 4.
    listNotation: Nennen Sie die Werte der Reihe nach, mit einem Strich für einen leeren Platz.
    moodleFields: Tragen Sie in jedes Feld einen Wert ein, und inf für ∞. Schreiben Sie - in jedes Feld, das leer bleibt, auch in Zeilen, die Sie nicht brauchen.
    moodleDepths: Beschreiben Sie jeden Baum durch die Tiefe jedes Schlüssels. Die Schlüssel in der Wurzel haben Tiefe 0.
    moodleTree: "Geben Sie jeden Baum in Preorder an: erst der Knoten, dann sein linker, dann sein rechter Teilbaum."
    cell: Zeile {row}, Spalte {column}
    after: nach {name}
    check: Prüfen
    another: Neue Aufgabe
    posed: Das ist eine neue Aufgabe.
    failed: Die Aufgabe ließ sich nicht erstellen.
    watch: Diesen Schritt ansehen
    watchAll: Lösung ansehen
    right: "✓ Alles richtig!"
    wrong: "✗ Der erste Fehler steht hier: {name}."
    surplus: "✗ Vor dieser Zeile ist der Algorithmus schon fertig: {name}."
    soFar: "Bis hierher richtig. Hier geht es weiter: {name}."
    begin: "Beginnen Sie hier: {name}."
    counts:
      compares: wie oft zwei Werte verglichen werden
      swaps: wie oft zwei Plätze getauscht werden, auch ein Platz mit sich selbst
      writes: wie oft ein Wert geschrieben wird
      visits: wie viele Knoten besucht werden
      edges: wie oft eine Kante betrachtet wird; eine ungerichtete zählt von beiden Enden

  figure:
    start: Anfang
    end: Ende
    step: Schritt {index}
    after: nach {name}
    before: vor {name}

  operations:
    setup: Vorab
    value: Wert
    earlier: Vorige Operation
    later: Nächste Operation
    undo: Letzte Operation zurücknehmen
    unknown: "„{word}“ ist keine Operation. Es gibt {known}."
    noValue: "{name} nimmt keinen Wert."
    oneValue: "{name} braucht einen Wert, etwa {example}."
    values: "{name} braucht {arity} Werte, etwa {example}."
    tooMany: Das sind {n} Operationen; erlaubt sind höchstens {max}.

  choice:
    unknown: "„{word}“ ist unbekannt. Es gibt {known}."

  structures:
    capacity: Startgröße
    load: Füllgrenze
    notWhole: Erlaubt ist eine ganze Zahl von {min} bis {max}.
    notLoad: Erlaubt ist ein Füllgrad von {min} bis {max}, etwa 0.75 oder 3/4.
    notKey: "„{key}“ hat keinen Hashwert: Ein Schlüssel ist eine ganze Zahl oder ein Wort."
    wordCode: Beim Hashen zählt {x} als die Zahl {k}, sein hashCode in Java.

views:
  array:
    less: "{a} ist kleiner als {b}."
    notLess: "{a} ist nicht kleiner als {b}."
    swap: "{a} und {b} tauschen die Plätze."
    stay: "{a} tauscht mit sich selbst und bleibt stehen."
    write: "{a} kommt an die Stelle {i}."

  buckets:
    count: "{n} Fächer."
    chain: "Fach {i}: {values}."
    waiting: "Noch zu verteilen: {values}."

  checkerboard:
    position: "Schwarz: {black}. Weiß: {white}."
    king: Dame {square}

  chessboard:
    board: Ein Brett mit {size} mal {size} Feldern.
    piece: "{piece} in Zeile {row}, Spalte {column}."

  flow:
    label: Fluss/Kapazität
    residual: Restnetz
    source: Quelle
    sink: Senke
    twoNodes: Ein Netz braucht mindestens zwei Knoten, eine Quelle und eine Senke.
    random: zufällig
    hint: Kanten mit Kapazitäten wie S>A 4

  graph:
    visit: "{u} ist an der Reihe."
    follow: Von {u} führt eine Kante zu {v}.
    leadsTo: "{node} führt zu {ends}."
    decimalWeight: "„{part}“: Das Gewicht {weight} ist keine ganze Zahl. Ist {node} ein Knoten, gehört ein Leerzeichen hinter das Komma."
    loneName: '„{text}“: Ist {u} ein eigener Knoten, fehlt ein Komma. Ein Name mit Leerzeichen braucht Anführungszeichen wie "Bad Ems"; ein Gewicht hat keine Einheit.'
    longName: "„{long}“ hat mehr als {max} Zeichen."
    notEdge: "„{part}“ ist keine Kante wie {like}."
    badWeight: "„{part}“: Gewichte sind ganze Zahlen von {min} bis {max}."
    twice: "„{part}“ kommt doppelt vor."
    tooLarge: Erlaubt sind 1 bis {nodes} Knoten und bis zu {edges} Kanten.
    random: zufällig
    directed: gerichtet
    weightedHint: Kanten wie A-B 4, gerichtet A>B 4
    hint: Kanten wie A-B, gerichtet A>B
    start: Start
    notNode: "„{node}“ ist kein Knoten. Es gibt {nodes}."
    negativeWeight: "„{part}“: Gewichte sind ganze Zahlen von 0 bis {max}. Mit negativen kann dieses Verfahren nicht umgehen."
    goal: Ziel

  graph-kinds:
    needsArrows: Dieses Verfahren braucht gerichtete Kanten. Schreiben Sie A>B statt A-B.
    needsDashes: Dieses Verfahren braucht Kanten ohne Richtung. Schreiben Sie A-B statt A>B.
    cyclic: mit Kreis
    negativeCycle: mit negativem Kreis
    arrows: Kanten wie A>B
    dashes: Kanten wie A-B
    weightedDashes: Kanten wie A-B 4
    signedHint: Kanten wie A>B 4 oder B>C -3
    random: zufällig

  grid:
    write: "{a} kommt in Zeile {i}, Spalte {j}."
    row: "Zeile {row}: {values}."

  maze:
    badSign: "„{sign}“ ist kein Feld. Schreiben Sie . für ein freies, # für eine Wand, S für den Start und G für das Ziel."
    needsOne: Das Gitter braucht genau ein {sign}, hat aber {count}.
    ragged: Zeile {row} hat {length} Felder, die erste aber {width}.
    tooLarge: Ein Gitter hat bis zu {max} Zeilen und {max} Spalten. Zwischen den Zeilen steht ein /.
    hint: Zeilen wie S.#./...G
    description: "{columns} Spalten und {rows} Zeilen. Start {start}, Ziel {goal}. Wände: {walls}. Rand: {open}. Weg: {path}."
    wall: Wand
    free: frei
    start: Start
    goal: Ziel
    help: Zeichnen Sie Wände, verschieben Sie S und G.
    keyHelp: "Tasten im Gitter: Pfeile, Leertaste, S, G."
    keys: Gitter. Die Pfeiltasten bewegen, die Leertaste setzt oder löscht eine Wand, S setzt den Start und G das Ziel.
    clear: Wände löschen

  nodes:
    root: Wurzel {node}.
    below: "Unter {node}: {children}."
    empty: leerer Baum
    red: rot
    black: schwarz
    visit: Weiter mit {key}.
    less: "{x} ist kleiner als {key}: nach links."
    equal: "{x} ist gefunden."
    greater: "{x} ist größer als {key}: nach rechts."
    search:
      insert: "{x} soll in den Baum."
      delete: "{x} soll aus dem Baum."
      find: Ist {x} im Baum?
      turned:
        left: links bei {key}
        right: rechts bei {key}
      hit:
        insert: "{x} ist schon im Baum. Er bleibt, wie er ist."
        delete: Hier ist {x}.
        find: "Treffer: {x} ist im Baum."
      missing: "Hier geht es nicht weiter: {x} ist nicht im Baum."
      leaf: "Hier ist Platz: {x} wird ein neues Blatt."
      question: Mit welchem Knoten wird {x} zuletzt verglichen?
      gone: "{x} war ein Blatt und fällt einfach weg."
      child: "{x} hatte nur ein Kind, also rückt {key} nach."
      heir: Welcher Knoten ersetzt {x}?
      successor: "{x} hat zwei Kinder. Der Nachfolger ist {key}, der kleinste Schlüssel rechts."
      replaced: Zwischen {x} und {key} liegt kein Schlüssel, also kann {key} nachrücken.

  pattern:
    equal: "{a} und {b} sind gleich."
    unequal: "{a} und {b} sind verschieden."
    state: "Das Muster {pattern} steht an Stelle {shift} von {text}. Passende Zeichen: {matched}."

  plot:
    point: ","
    line: "{label}: von {first} bei n = {from} bis {last} bei n = {to}."

  slots:
    old: altes Array
    places: "{n} Plätze; belegt sind {taken}"

  stack:
    call: Aufruf von {call}.
    return: "{call} gibt {value} zurück."
    end: "{call} ist fertig."
    label: Aufrufstapel

  tree:
    root: Wurzel {node}.
    below: "Unter {node}: {children}."
    notTree: "„{part}“ passt nicht zu einem Baum wie 8(3(1, 6), 10(-, 14)), in dem ein Strich einen Platz frei hält."
    noTreeEdge: "„{part}“ ergibt einen Kreis oder einen zweiten Elternknoten. Der Elternknoten steht vorn."
    roots: "Ein Baum hat eine Wurzel, dieser hat mehrere: {roots}."
    oneKey: "Ein Knoten mit Kindern ist eine Zuordnung mit einem Schlüssel, etwa 8: [3, 10]."
    tooLarge: Ein Baum hat höchstens {max} Knoten.

  variables:
    label: Variablen

types:
  a-star:
    title: A*-Suche
    factor: Faktor
    badFactor: Der Faktor ist eine ganze Zahl von 0 bis {max}. Mit 1 ist dies A*, mit 0 Dijkstras Algorithmus.
    exercise:
      brief: Suchen Sie mit A* einen Weg von S nach G. Ein Zug führt auf ein freies Feld darüber, darunter oder daneben und kostet 1; h ist {factor} × der Manhattan-Abstand. Geben Sie die Felder von S bis G in der Reihenfolge an, in der sie fertig werden. Bei Gleichstand entscheidet das kleinere h, dann die obere Zeile, dann die linke Spalte.
      length: Länge des Weges
    labels:
      visits: Fertige Felder
      updates: Verbesserungen
      cell: Feld
    texts:
      start: Wie viele Züge sind es von S nach G?
      first: "Jedes Feld zeigt f = g + h: die bisherigen Züge plus eine Schätzung für den Rest. Der Start hat 0 + {h}."
      visit: Kein Feld im Rand verspricht einen kürzeren Weg als {cell} mit f = {g} + {h} = {f}.
      update: Von hier gibt es einen besseren Weg nach {cells}.
      question: Welches Feld wird als Nächstes fertig? Bei Gleichstand gewinnt das kleinere h.
      found: Der Weg hat die Länge {result}. Kürzer geht es nicht, denn h schätzt nie zu hoch.
      found.any: Der Weg hat die Länge {result}. Es kann einen kürzeren geben, denn h schätzt mitunter zu hoch.
      blocked: "Der Rand ist leer: Die Wände lassen keinen Weg nach G."
    code:
      aStar: aStern
      Entry: Eintrag
      cell: feld
      neighbours: nachbarn
      goal: ziel
      closed: fertig
      frontier: rand

  alpha-beta:
    title: Alpha-Beta-Suche
    labels:
      nodes: Knoten
      cutoffs: Schnitte
      saved: weniger als Minimax
      line: Nach
      alpha: α
      beta: β
      value: Wert
      spared: Gespart
    texts:
      black: Schwarz
      white: Weiß
      root: Wurzel
      tree: Je höher der Wert, desto besser für {side}
      start: Welcher Zug ist der beste? Die Suche geht in die Tiefe und lässt aus, was nichts mehr ändern kann.
      start.root: "{side} sucht den höchsten Wert. α ist, was {side} sicher hat; β ist, was der Gegner höchstens zulässt."
      enter.max: Nach {move} sucht {side} den höchsten Wert zwischen α = {alpha} und β = {beta}.
      enter.min: Nach {move} sucht {side} den niedrigsten Wert zwischen α = {alpha} und β = {beta}.
      leaf.quiet: Nach {move} ist die Suchtiefe erreicht. Die Stellung ist {score} wert.
      leaf.capture: Nach {move} kann {side} schlagen. Die Bewertung spielt das noch aus und ergibt {score}.
      leaf.over: Nach {move} kann {side} nicht mehr ziehen und hat verloren. Das zählt {score}.
      max.yes: "{move} bringt {score}, mehr als {side} bisher sicher hatte: α steigt."
      max.no: "{move} bringt höchstens {score}, also nicht mehr als α = {alpha}."
      min.yes: "Mit {move} drückt {side} den Wert auf {score}: β sinkt."
      min.no: "{move} ergibt mindestens {score}, also nicht weniger als β = {beta}."
      cut: "Schnitt: α = {alpha} ≥ β = {beta}. Der Gegner meidet diese Stellung. Gesparte Knoten: {saved}."
      ask: Wie geht es in dieser Stellung weiter?
      ask.on: Der nächste Zug wird geprüft.
      ask.cut: Der Rest wird abgeschnitten.
      done: "Der beste Zug ist {result}. Besuchte Stellungen: {nodes}; Minimax bräuchte für dasselbe Ergebnis {saved} mehr."
    code:
      search: suche
      Position: Stellung
      p: s
      child: t
      depth: tiefe
      isOver: istEnde
      evaluate: bewerte
      best: wert
      score: w
      isMax: istMax
      INFINITY: UNENDLICH
      successors: nachfolger

  avl-tree:
    title: AVL-Baum
    labels:
      rotations: Rotationen
      call: Operation
      path: Weg
      repairs: Rotationen
    texts:
      start: "An jedem Knoten steht seine Balance: die Höhe rechts minus die Höhe links."
      grown: "{key} hat die Balance {balance}. Der Teilbaum ist gewachsen, also weiter nach oben."
      shrunk: "{key} hat die Balance {balance}. Der Teilbaum ist geschrumpft, also weiter nach oben."
      same: Der Teilbaum von {key} ist so hoch wie vorher, also ändert sich darüber nichts.
      root: Die Wurzel {key} hat die Balance {balance}, das ist erlaubt.
      left.high: "{key} ist aus der Balance: Die linke Seite ist um zwei höher."
      right.high: "{key} ist aus der Balance: Die rechte Seite ist um zwei höher."
      question: Welche Rotation hilft?
      left.left: rechts
      left.right: links, dann rechts
      right.left: rechts, dann links
      right.right: links
      outer: Der Überhang liegt unter {child} außen, also hebt ihn eine Rotation bei {key}.
      even: Beide Seiten von {child} sind gleich hoch, also genügt eine Rotation bei {key}.
      inner: Der Überhang liegt unter {child} innen. Eine erste Rotation muss ihn nach außen bringen.
      left.turned: "Linksrotation bei {key}: {up} steigt auf, die Ordnung bleibt."
      right.turned: "Rechtsrotation bei {key}: {up} steigt auf, die Ordnung bleibt."
      done: "Fertig: Jede Balance ist −1, 0 oder +1, die Höhe ist {height}."
    exercise:
      brief: Führen Sie die Operationen auf einem AVL-Baum aus und geben Sie nach jeder den Baum an. Einen gelöschten Knoten mit zwei Kindern ersetzt sein Nachfolger.
      rotations: eine Doppelrotation zählt zweimal
    code:
      Node: Knoten
      node: k
      insert: fuegeEin
      delete: loesche
      find: suche
      key: wert
      left: links
      right: rechts
      next: nach
      up: oben
      height: hoehe
      update: miss
      rebalance: gleicheAus
      rotateLeft: dreheLinks
      rotateRight: dreheRechts

  b-tree:
    title: B-Baum
    labels:
      reads: Gelesene Knoten
      splits: Teilungen
      merges: Verschmelzungen
      call: Operation
      path: Weg
      repairs: Reparatur
    texts:
      start: Ein Knoten hat bis zu {order} Kinder und einen Schlüssel weniger. Alle Blätter sind gleich tief.
      insert: "{x} soll in den Baum."
      delete: "{x} soll aus dem Baum."
      find: Ist {x} im Baum?
      below: "{x} ist kleiner als {high} und gehört davor."
      between: "{x} gehört zwischen {low} und {high}."
      above: "{x} ist größer als {low} und gehört dahinter."
      hit: Hier ist {x}.
      known: "{x} ist schon im Baum. Er bleibt, wie er ist."
      missing: "Hier geht es nicht weiter: {x} ist nicht im Baum."
      add: "{key} kommt in das Blatt, also wird kein Weg länger."
      full: Der Knoten ist zu voll, denn er fasst nur {most} Schlüssel.
      whichUp: Welcher Schlüssel steigt auf?
      split: Der Knoten teilt sich. Der mittlere Schlüssel {key} steigt auf und trennt die Hälften.
      grow: "Die Wurzel teilt sich, und {key} ist die neue: Alle Wege wachsen zugleich."
      remove: "{x} verlässt sein Blatt."
      remove.missing: "Hier geht es nicht weiter: {x} ist nicht im Baum."
      successor: "{x} trennte zwei Teilbäume. Dafür steigt der Nachfolger {key} aus einem Blatt auf."
      short: Der Knoten ist zu leer, denn das Minimum ist {least}.
      whichMend: Wie wird er aufgefüllt?
      fromLeft: "Der linke Nachbar hat einen Schlüssel übrig: {up} steigt auf, und {key} steigt ab."
      fromRight: "Der rechte Nachbar hat einen Schlüssel übrig: {up} steigt auf, und {key} steigt ab."
      merge: Kein Nachbar hat einen Schlüssel übrig, also verschmelzen zwei Knoten um {key}.
      shrink: "Die Wurzel ist leer und fällt weg: Alle Wege schrumpfen zugleich."
      row.split: teilen bei {key}
      row.fromLeft: von links
      row.fromRight: von rechts
      row.merge: verschmelzen
      done: "Fertig: Alle Blätter haben die Tiefe {height}."
    order: Ordnung
    badOrder: Die Ordnung ist die Höchstzahl der Kinder eines Knotens, eine ganze Zahl von 3 bis 9.
    exercise:
      brief: Führen Sie die Operationen auf einem B-Baum mit bis zu {order} Kindern je Knoten aus und geben Sie nach jeder den Baum an. Teilen Sie einen Knoten, sobald er überläuft; von zwei mittleren Schlüsseln steigt der größere auf. Einen gelöschten inneren Schlüssel ersetzt sein Nachfolger. Leihen geht vor Verschmelzen, und links vor rechts.
      splits: wie oft ein Knoten geteilt wird
    code:
      Node: Knoten
      node: k
      insertInto: fuegeEin
      delete: loesche
      find: suche
      keys: werte
      children: kinder
      root: wurzel
      parent: vater
      place: platz
      order: ordnung
      least: minimum
      left: links
      right: rechts
      next: nach
      up: oben
      refill: fuelleAuf
      move: verschiebe
      source: quelle
      target: ziel

  bellman-ford:
    title: Bellman-Ford-Algorithmus
    exercise:
      brief: Bestimmen Sie nach Bellman und Ford die kürzesten Abstände von {start}. Jede Runde prüft die Kanten in der Reihenfolge der Eingabe, und eine neue Schätzung gilt sofort. Geben Sie alle Schätzungen nach jeder Runde an, bis zur ersten, die nichts ändert. Ab Runde n wird eine Schätzung, die sinkt, zu -∞.
      updates: wie oft eine Schätzung sinkt, auch von ∞
    labels:
      rounds: Runden
      edges: Kanten
      updates: Verbesserungen
      round: Runde
    texts:
      start: Wie lang ist der kürzeste Weg von {start} zu jedem Knoten, wenn Kanten negativ sein können?
      first: "{start} hat den Abstand 0."
      round: Runde {round} prüft jede Kante, denn jede Schätzung kann noch sinken.
      round.test: "Runde {round} ist die Probe: Nur ein negativer Kreis kann jetzt noch etwas verbessern."
      round.spread: Runde {round} reicht -∞ an alles weiter, wohin der Kreis führt.
      look.unreached: "{u} ist noch nicht erreicht, also nützt seine Kante {v} nichts."
      look.yes: "Über {u} nach {v}: {d} {term} = {sum} ist kürzer als {old}."
      look.no: "Über {u} nach {v}: {d} {term} = {sum} ist nicht kürzer als {old}."
      update: "{v} hat jetzt die Schätzung {sum}, über {u}."
      update.cycle: "Eine Verbesserung in Runde {n} verrät einen negativen Kreis: {cycle}."
      update.endless: Jeder Umlauf eines negativen Kreises verkürzt den Weg nach {v}, also bekommt es -∞.
      question: Wird der Weg nach {v} über {u} kürzer?
      "yes": Ja
      "no": Nein
      done: Eine ganze Runde hat nichts geändert. Die dicken Kanten bilden kürzeste Wege von {start} aus.
      unbounded: Der Kreis {cycle} ist negativ. Zu einem Knoten mit -∞ gibt es keinen kürzesten Weg.
    code:
      Edge: Kante
      weight: laenge
      edges: kanten
      changed: geaendert
      round: runde
      rounds: runden
      sum: weg
      e: k

  binary-heap:
    title: Binärer Heap
    order: An der Wurzel
    labels:
      size: Werte n
      call: Operation
      extract: Entnehmen
    texts:
      start: "Baum und Array zeigen dieselben Werte: Die Kinder von k sind 2k und 2k + 1."
      append: "{x} nimmt den ersten freien Platz, {k}, damit der Baum keine Lücke hat."
      parent.yes: "{a} ist {less} als sein Elternknoten {b} und muss steigen."
      parent.no: "{a} ist nicht {less} als sein Elternknoten {b}, also stimmt die Ordnung bis ganz oben."
      rise: "{a} steigt, und {b} rückt eine Ebene tiefer."
      extract: "Das {least} steht immer an der Wurzel: {x}."
      empty: Der Heap ist leer, es gibt nichts zu entnehmen.
      last: Nur der letzte Platz kann ohne Lücke wegfallen, also tauscht {a} mit {b}.
      last.alone: "{a} ist zugleich der letzte Wert und tauscht mit sich selbst."
      remove: "{x} verlässt den Heap."
      remove.sink: "{x} verlässt den Heap. Nur {top} an der Wurzel kann nun falsch stehen."
      children: Von den Kindern {a} und {b} ist {a} dasjenige, das über dem anderen stehen darf.
      child.yes: Das Kind {b} ist {less} als {a}, also muss {a} sinken.
      child.no: Das Kind {b} ist nicht {less} als {a}, also stimmt die Ordnung bis ganz unten.
      sink: "{a} sinkt, und {b} rückt eine Ebene höher."
      less: kleiner
      greater: größer
      minimum: Minimum
      maximum: Maximum
      question: Wohin kommt {x} als Nächstes? Wählen Sie seinen eigenen Knoten, wenn es bleibt.
      askLast: Welcher Wert tritt an die Stelle der Wurzel?
      done: Der Heap ist entlang jedes Weges von der Wurzel geordnet, sonst aber nicht.
    code:
      beats: schlaegt
      isMax: istMax
      insert: fuegeEin
      extract: entnimm
      swap: tausche
      the root is: die Wurzel ist
    exercise:
      brief: Führen Sie die Operationen auf einem binären Heap aus, und nennen Sie jeweils sein Array danach. Ein neuer Wert beginnt auf dem letzten Platz und steigt. extract tauscht die Wurzel mit dem letzten Wert, der dann sinkt; von zwei gleichen Kindern nimmt er das linke.

  binary-search:
    title: Binäre Suche
    exercise:
      brief: Suchen Sie {key} durch Halbieren. Die Plätze zählen ab 0, und mid wird abgerundet. Geben Sie für jede Probe lo, mid und hi an.
      found: Platz des Schlüssels oder -1
    labels:
      probes: Proben
      calls: Aufrufe
    texts:
      start: Gesucht ist {key}. Jede Probe halbiert den Bereich, in dem der Wert liegen kann.
      call: "{key} kann nur an den Stellen {lo} bis {hi} liegen."
      call.empty: "lo = {lo} ist größer als hi = {hi}: Der Bereich ist leer."
      middle: Die Mitte ist Stelle {mid}. Dort steht {value}.
      left: "{key} ist kleiner als {value}: weiter in der linken Hälfte."
      right: "{key} ist größer als {value}: weiter in der rechten Hälfte."
      hit: "Treffer: {key} steht an Stelle {mid}."
      miss: "Kein Treffer: Der Wert kommt nicht vor, das Ergebnis ist -1."
      done: Die Suche nach {key} liefert {result}.
      question: Wo geht die Suche nach {key} weiter?
      choice.left: Linke Hälfte
      choice.hit: Treffer
      choice.right: Rechte Hälfte
    code:
      search_in: suche_in
      search: suche
    hint: Aufsteigend, etwa 2 3 5 8
    unsorted: Die binäre Suche braucht aufsteigende Werte, aber {a} steht vor {b}.
    key: Gesucht
    incomparable: "„{key}“ ist nicht mit Werten wie „{first}“ vergleichbar."

  bit-operators:
    title: Bitoperatoren
    operator: Operator
    bitsOf: Bits von {name}
    bit: "Bit {place} von {name}: {digit}"
    result: Ergebnis
    word: Wort
    decimal: dezimal
    hex: hexadezimal
    hint: Klicken Sie auf ein Bit, oder tippen Sie etwa -7, 0x2A, 0b110 oder 2**31.
    invalid: "{name} muss eine ganze Zahl unter 2**53 sein, etwa -7, 0x2A, 0b110 oder 2**31."
    cut: In 32 Bit wird aus {typed} die Zahl {word}.
    unsigned: Ohne Vorzeichen gelesen ist {typed} die Zahl {word}.
    wrapped: "Von der Weite zählen nur die untersten fünf Bit: Aus {b} wird {distance}."
    negative: Bit 31 ist gesetzt und zählt negativ.
    meanings:
      "&": "Und: Ein Bit wird 1, wo a und b beide eine 1 haben."
      "|": "Oder: Ein Bit wird 1, wo a oder b eine 1 hat, oder beide."
      "^": "Exklusives Oder: Ein Bit wird 1, wo sich a und b unterscheiden."
      "~": "Nicht: Jedes Bit von a kippt."
      "<<": "Nach links schieben: Von rechts rücken Nullen nach."
      ">>": "Nach rechts schieben: Von links rücken Kopien von Bit 31 nach."
      ">>>": "Ohne Vorzeichen nach rechts schieben: Von links rücken Nullen nach."
    expression: Ausdruck
    bits: Bits

  bitboard:
    title: Bitboard
    black: Schwarz
    white: Weiß
    board: Brett
    bits: Wort, Bit 31 zuerst
    square: Bit {k}, x = {x}, y = {y}
    bit: "Bit {k}: {digit}"
    side: Wort von
    hex: Hexadezimal
    badHex: Bis zu acht Ziffern 0–9 und A–F.
    help: Ein Klick auf Feld oder Bit schaltet es um.
    reset: Zurücksetzen
    wasReset: Die Ausgangsstellung steht wieder.
    formulas: Bit {k} ist das Feld x = {x}, y = {y}
    walk: Erst maskieren, dann rotieren
    direction: Richtung
    kind: Zugart
    step: Schritt
    jump: Sprung
    back: Zurück
    next: Weiter
    diagram: Das Brett mit der Bitnummer jedes Feldes
    stepMask: Schrittmaske
    jumpMask: Sprungmaske
    directions:
      up-left: links oben
      up-right: rechts oben
      down-left: links unten
      down-right: rechts unten
    stages:
      start: Jede Eins ist ein Stein. Alle ziehen gleichzeitig.
      mask: Die Maske entfernt alle Steine, die über den Rand ziehen würden.
      rotate: Die Rotation setzt jeden Stein ein Feld weiter. Was links herausfällt, kommt rechts herein.
      enemy: Nur wer auf einem Gegner steht, kann ihn überspringen.
      empty: Das Ziel muss frei sein. Jede Eins, die bleibt, ist ein Zug.

  breadth-first:
    title: Breitensuche
    exercise:
      brief: Suchen Sie von {start} aus in die Breite, Nachbarn in alphabetischer Reihenfolge. Geben Sie für jeden Knoten, der die Schlange verlässt, alle danach bekannten Abstände an.
    labels:
      visits: Knoten
      edges: Kanten
      queue: Schlange
    texts:
      start: Wie viele Kanten ist jeder Knoten von {start} entfernt?
      queue: Warteschlange
      first: "{start} bekommt den Abstand 0 und stellt sich an."
      visit: "{u} wartet am längsten und ist an der Reihe."
      look.yes: Der Nachbar {v} ist schon entdeckt.
      look.no: Der Nachbar {v} ist neu.
      discover: "{v} bekommt den Abstand {d} und stellt sich hinten an."
      question: Welcher Knoten wird als Nächster entdeckt?
      done: Die Schlange ist leer. Die dicken Kanten bilden kürzeste Wege von {start} aus.
    code:
      breadthFirst: breitensuche
      neighbours: nachbarn
      distance: abstand
      queue: schlange

  bubble-sort:
    title: Bubblesort
    exercise:
      brief: Sortieren Sie mit Bubblesort, das von links nach rechts läuft und nach einem Durchgang ohne Tausch aufhört. Geben Sie das Array nach jedem Durchgang an, auch nach diesem letzten.
    labels:
      pass: Durchgang
    texts:
      start: Nachbarn in falscher Reihenfolge tauschen, bis ein ganzer Durchgang keine mehr findet.
      name: Durchgang {pass}
      pass: Durchgang {pass} trägt den größten der übrigen Werte an die Stelle {end}.
      compare.yes: "{a} ist kleiner als der linke Nachbar {b}: Die beiden stehen falsch herum."
      compare.no: "{a} ist nicht kleiner als {b}: Beide bleiben stehen, weiter geht es mit {a}."
      check.yes: "{a} ist auf nichts Größeres gestoßen und steht endgültig. Es wurde getauscht, also ist der Rest vielleicht noch unsortiert."
      check.no: "Kein Tausch im ganzen Durchgang: Alle Nachbarn stehen richtig, es bleibt nichts zu tun."
      done: Alle Werte sind sortiert.
    code:
      sort: sortiere
      swap: tausche
      swapped: getauscht

  checkers:
    title: Dame
    black: Schwarz
    white: Weiß
    kings: Damen
    man:
      black: schwarzer Stein
      white: weißer Stein
    king:
      black: schwarze Dame
      white: weiße Dame
    board: Brett. Pfeiltasten wechseln das Feld, Enter wählt, Escape bricht ab.
    square: Feld {square}
    empty: leer
    movable: kann ziehen
    target: mögliches Ziel
    chosen: Von {square} geht es nach {targets}.
    pickOwn: Zuerst einen markierten Stein wählen.
    stuck: Dieser Stein kann nicht ziehen.
    notThere: Dorthin kann der Stein nicht ziehen.
    mustCapture: Hier muss geschlagen werden.
    jumpOn: Der Stein muss weiterspringen, nach {targets}. Ihn anzutippen bricht ab.
    cancelled: Der Sprung ist abgebrochen.
    replaced: Neue Partie. „Zurück“ holt die vorige wieder.
    toMove: "{side} ist am Zug"
    thinking: "{side} denkt nach …"
    won: "{side} gewinnt"
    draw: Remis
    youWon: Gewonnen, Glückwunsch!
    youLost: Diese Partie geht an den Computer.
    noMove: "{side} hat keinen Zug mehr."
    repetition: Dieselbe Stellung zum dritten Mal.
    forty: Je 40 Züge ohne Schlag und ohne Zug eines Steins.
    played: "{side} zieht von {from} nach {to}."
    captured: "{side} springt von {from} nach {to} und schlägt {prey}."
    crowned: Eine neue Dame!
    again: Es folgt ein weiterer Zug.
    begin: Einen Stein antippen oder ziehen.
    seeking: Der Computer sucht einen Tipp …
    advice: "Tipp: {move}"
    undo: Zurück
    hint: Tipp
    restart: Neu
    moves: Züge
    number: Nr.
    insight: Der letzte Zug des Computers
    depth: Halbzüge tief
    nodes: Knoten
    score: Wert
    scoreFor:
      black: Wert für Schwarz
      white: Wert für Weiß
    men: "{men} Steine"
    line: Erwartete Zugfolge
    winIn: Sieg im {end}. Halbzug
    lossIn: Verlust im {end}. Halbzug
    words: Die Stellung als Bitboards
    settings:
      play:
        label: Ich spiele
        choices:
          black: Schwarz
          white: Weiß
          both: zu zweit
      level:
        label: Computer
        choices:
          "1": Anfänger
          "2": Leicht
          "3": Mittel
          "4": Stark
      rules:
        label: Regeln
        choices:
          english: Englisch
          house: Hausregeln

  compare:
    title: Vergleich
    counter: Kosten
    all: Alle Zähler zusammen
    finished: "{title}: fertig"
    question: "Wer ist zuerst fertig? Es zählen: {unit}."
    tie: Gleichstand
    noCounter: "Keines dieser Verfahren hat einen Zähler „{name}“. Sie haben {known}."
    labels:
      algorithm: Verfahren
    texts:
      start: "Alle erhalten dieselbe Eingabe und dürfen in jedem Schritt gleich viel ausgeben. Es zählen: {unit}."
      busy: "{unit} bisher: {cost}. Noch bei der Arbeit: {busy}."
      ended: "Fertig: {ended}. {unit}: {cost}."
      done: "{unit} am Ende: {order}."

  counting-sort:
    title: Countingsort
    hint: Kleine ganze Zahlen wie 4 1 3 1 oder ein Wort wie KREIDE
    notKey: "„{odd}“ lässt sich nicht abzählen. Schreiben Sie ganze Zahlen oder einzelne Buchstaben von A bis Z, alle groß oder alle klein."
    tooWide: "Schlüssel von {min} bis {max} brauchen {k} Zähler, Platz ist für {most}. Nehmen Sie einen kleineren Bereich oder Radixsort."
    exercise:
      brief: Sortieren Sie mit Countingsort. Das Array c hat einen Zähler für jeden Schlüssel vom kleinsten bis zum größten, die Werte werden von rechts nach links verteilt, und die Stellen zählen ab 0. Geben Sie zu jedem Wert seine Stelle in der Ausgabe an.
      counted: c nach dem Zählen
      summed: c nach dem Aufsummieren
    labels:
      additions: Additionen
      value: Wert
      place: Stelle
    texts:
      start: Keine zwei Werte werden verglichen. Wer die kleineren zählt, weiß, wohin jeder gehört.
      input: Eingabe a
      counters: Zähler c, nach Schlüssel
      output: Ausgabe b
      phase.count: Zählung
      phase.sum: Summierung
      phase.place: Verteilung
      count: "Eine {value}: Ihr Zähler steigt auf {sum}."
      count.letter: "{value} ist der {key}. Buchstabe: Dieser Zähler steigt auf {sum}."
      sum: "Kleinere Schlüssel: {before}. Schlüssel {key} selbst: {own}. Die Schlüssel bis {key} belegen also {sum} der Stellen."
      look: "Der Zähler für {value} sagt {sum}: So viele Werte sind nicht größer."
      look.again: "Der Zähler für {value} ist auf {sum} gefallen. Dieser Wert landet also links vom vorigen, wie in der Eingabe."
      place: "Der Zähler fällt auf {place}, und das ist die Stelle für {value}."
      question: Wohin in b kommt {value}?
      copy: Die Ausgabe ist sortiert und wird zurückkopiert.
      done: Alle Werte sind sortiert, und gleiche haben ihre Reihenfolge behalten.
    code:
      sort: sortiere

  depth-first:
    title: Tiefensuche
    exercise:
      brief: Führen Sie eine Tiefensuche von {start} aus durch, mit den Nachbarn in alphabetischer Reihenfolge. Die Uhr beginnt bei 1 und tickt, wenn ein Knoten betreten oder fertig wird. Geben Sie die Knoten in der Reihenfolge des Betretens an, mit beiden Zeiten.
    labels:
      visits: Knoten
      edges: Kanten
      time: Zeit
      node: Knoten
      entered: Betreten
      finished: Fertig
      path: Stapel
    texts:
      start: Von {start} aus geht es so weit wie möglich voran und erst in der Sackgasse zurück.
      call: suche({u})
      visit: Die Suche betritt {u} zur Zeit {time}.
      look.new: "{v} ist neu und kommt deshalb vor den übrigen Nachbarn von {u} dran."
      look.parent: Von {v} ist die Suche gerade gekommen.
      look.back: "{v} liegt noch auf dem Stapel: Diese Rückwärtskante schließt einen Kreis."
      look.again: "{v} ist fertig und hat diese Kante schon vom anderen Ende gesehen."
      look.forward: "{v} ist fertig und wurde nach {u} betreten: eine Vorwärtskante."
      look.cross: "{v} war schon fertig, als {u} betreten wurde: eine Querkante."
      finish: "{u} hat keinen neuen Nachbarn mehr und ist zur Zeit {time} fertig. Zurück zu {parent}."
      finish.last: "{u} hat keinen neuen Nachbarn mehr und ist zur Zeit {time} fertig."
      question: Welcher Knoten wird als Nächster betreten?
      whichKind: Was für eine Kante ist {u} → {v}?
      kind.back: Rückwärtskante
      kind.forward: Vorwärtskante
      kind.cross: Querkante
      done: Alles, was {start} erreicht, ist fertig. Die dicken Kanten bilden den Baum der Suche.
    code:
      depthFirst: tiefensuche
      search: suche
      neighbours: nachbarn
      time: zeit
      entered: betreten
      finished: fertig

  dijkstra:
    title: Dijkstras Algorithmus
    exercise:
      brief: Bestimmen Sie die kürzesten Abstände von {start}. Geben Sie für jede Runde den fertigen Knoten und danach alle Schätzungen an. Bei Gleichstand entscheidet das Alphabet.
      updates: wie oft eine Schätzung sinkt, auch von ∞
    labels:
      visits: Knoten
      edges: Kanten
      updates: Verbesserungen
    texts:
      start: Wie lang ist der kürzeste Weg von {start} zu jedem Knoten?
      first: "{start} hat den Abstand 0."
      visit: "Im Rand: {frontier}. Keiner ist näher als {u}, also steht {d} fest."
      look.yes: "Über {u} nach {v}: {d} + {weight} = {sum} ist kürzer als {old}."
      look.no: "Über {u} nach {v}: {d} + {weight} = {sum} ist nicht kürzer als {old}."
      update: "{v} hat jetzt den Abstand {sum}, über {u}."
      question: Wird der Weg nach {v} über {u} kürzer?
      "yes": Ja
      "no": Nein
      done: Der Rand ist leer. Die dicken Kanten bilden kürzeste Wege von {start} aus.
    code:
      Edge: Kante
      to: ziel
      weight: laenge
      edges: kanten
      frontier: rand
      sum: weg
      e: k
      known: bekannt
      an outdated entry: ein überholter Eintrag

  dynamic-array:
    title: Dynamisches Array
    labels:
      copies: Kopien
      resizes: Umzüge
      size: Werte n
      slots: Plätze m
      call: Operation
      copied: Kopien
    texts:
      start: Ein Array kann nicht wachsen. Es lässt sich nur durch ein größeres ersetzen.
      push: "{x} soll hinten angehängt werden."
      full.kept: Platz {n} ist noch frei, dieses Anhängen ist also billig.
      full.doubled: Das Array ist voll. Die doppelte Größe reicht für so viele neue Werte, wie jetzt kopiert werden.
      write: "{x} kommt auf Platz {i}, und n rückt weiter."
      pop: Der letzte Wert ist {x}.
      clear: "{x} wird zurückgegeben, Platz {i} ist frei. Kein anderer Wert muss rücken."
      empty: Es gibt keinen Wert zu entnehmen.
      sparse.kept: "{n}/{m} ist mehr als ein Viertel, also bleibt das Array."
      sparse.halved: "{n}/{m} ist höchstens ein Viertel. Die halbe Größe genügt und lässt noch Luft."
      allocate: Das neue Array hat die Länge {m}.
      copy: "{x} wird auf Platz {i} des neuen Arrays kopiert."
      replace: Das alte Array wird nicht mehr gebraucht.
      question: Was geschieht mit dem Array?
      halved: Es wird halbiert
      kept: Es bleibt
      doubled: Es wird verdoppelt
      done: "Geschrieben: {writes}. Dazu kopiert: {copies}."
    code:
      resize: zieheUm
      fresh: neu
    exercise:
      brief: Ein leeres Array hat die Länge m = {capacity}. Ein push verdoppelt ein volles Array zuerst. Bleiben nach einem pop 0 < n ≤ m/4 Werte, wird es halbiert. Nennen Sie n und m nach jeder Operation und wie viele Werte sie kopiert hat.

  edit-distance:
    title: Editierdistanz
    exercise:
      brief: Füllen Sie die Tabelle der Editierdistanzen aus. Einen Buchstaben einzufügen, zu löschen oder zu ersetzen kostet 1.
      distance: Editierdistanz
    labels:
      letter: Zeichen
    texts:
      start: Wie viele Änderungen machen aus dem linken Wort das obere?
      top: Aus dem leeren Wort ε entsteht jeder Wortanfang durch Einfügen.
      side: Aus jedem Wortanfang wird ε durch Löschen.
      same: "{x} und {y} sind gleich: Der schräge Schritt kostet nichts."
      other: "{x} und {y} sind verschieden: Jeder Schritt kostet 1."
      write: "Am günstigsten: {edit}, also {from} + {price} = {sum}."
      back: "Rückwärts gelesen zeigt die Tabelle den Weg: {edit}."
      keep: "{x} behalten"
      replace: "{x} durch {y} ersetzen"
      delete: "{x} löschen"
      insert: "{y} einfügen"
      question: Was kommt in die markierte Zelle?
      done: "Die Editierdistanz steht rechts unten: {result}."
    code:
      distance: abstand
      cost: preis
      diagonal: schraeg
      above: oben
      left: links
      straight: gerade
    twoWords: Bitte genau zwei Wörter, etwa TAFEL APFEL. Das leere Wort ist "".
    tooLong: Ein Wort hat {n} Zeichen; erlaubt sind höchstens {max}.
    random: zufällig
    similar: ähnlich
    hint: Zwei Wörter wie TAFEL APFEL

  fibonacci:
    title: Fibonacci-Zahlen
    hint: Eine Zahl n, etwa 6
    memo: Memo
    notSize: Schreiben Sie eine ganze Zahl von 0 bis {most}.
    tooMany: "Ohne Memo wird der Aufrufbaum jenseits von n = {most} zu groß. Nehmen Sie ein kleineres n oder schalten Sie das Memo ein."
    "yes": ja
    "no": nein
    exercise:
      plain: Berechnen Sie fib(n) rein rekursiv. Für n < 2 liefert die Funktion n, sonst ruft sie erst fib(n − 1) und dann fib(n − 2) auf.
      memo: Berechnen Sie fib(n) mit einem Memo. Für n < 2 liefert die Funktion n, einen Wert im Memo liefert sie sofort, sonst ruft sie erst fib(n − 1) und dann fib(n − 2) auf.
      order: Die Argumente in der Reihenfolge, in der die Aufrufe zurückkehren
      result: Ergebnis
      calls: Der erste Aufruf zählt mit.
    labels:
      calls: Aufrufe
      additions: Additionen
      value: Liefert
      how: Woher
    texts:
      start: Jede Fibonacci-Zahl ist die Summe der beiden vorigen. Jeder Aufruf wird zu einem Knoten.
      memo: Memo
      call: Der erste Aufruf fragt nach fib({n}).
      call.first: "Gebraucht wird der erste Summand: fib({n})."
      call.second: "Der erste Summand ist da. Nun der zweite: fib({n})."
      call.again: "fib({n}) wurde schon berechnet, aber nicht aufgehoben: Die ganze Arbeit fällt noch einmal an."
      base: "fib({n}) ist ein Basisfall und liefert sofort {value}."
      hit: "fib({n}) = {value} steht im Memo. Das spart einen ganzen Teilbaum."
      sum: "Beide Summanden sind da: fib({n}) = {first} + {second} = {value}."
      store: "fib({n}) = {first} + {second} = {value} kommt für später ins Memo."
      done: "Das Ergebnis ist {result}. Nötige Aufrufe: {calls}."
      question: Was tut fib({n})?
      way.base: Liefert n
      way.sum: Ruft sich selbst auf
      way.hit: Liest das Memo
      how.base: Basisfall
      how.sum: Summe
      how.hit: Memo
    code:
      zeros, or: Nullen oder

  floyd-warshall:
    title: Floyd-Warshall-Algorithmus
    exercise:
      brief: Bestimmen Sie nach Floyd und Warshall die Abstände zwischen allen Knoten. Geben Sie nach der Runde jedes Knotens k die ganze Matrix an, Zeile für Zeile. Liegt der Knoten einer Runde auf einem negativen Kreis, bekommt jeder Weg über ihn -∞.
      distance: Abstand von {start} nach {goal}
    labels:
      compares: Vergleiche
      updates: Verbesserungen
      from: Von
    texts:
      start: Jede Zeile hält die Abstände von einem Knoten. Zu Beginn zählen nur einzelne Kanten.
      round: Wege dürfen jetzt über {via} führen. In seiner Spalte stehen die Wege dorthin, in seiner Zeile die von dort weiter.
      round.cycle: Der Weg von {via} zu sich selbst ist negativ, also liegt {via} auf einem negativen Kreis.
      round.end: Kein weiterer Weg wird über {via} kürzer.
      round.idle: Kein Weg wird über {via} kürzer.
      update: "Von {u} über {via} nach {v}: {first} {term} = {sum} ist kürzer als {old}."
      update.endless: Jeder Weg über {via} kann den Kreis endlos umrunden und hat -∞.
      question: Welche Zelle wird über {via} als Nächste kleiner, Zeile für Zeile?
      path: "Alle Abstände stehen fest. Von {start} nach {goal} sind es {length}: {path}."
      unreachable: Alle Abstände stehen fest. Von {start} nach {goal} führt kein Weg.
      unbounded: Der Kreis {cycle} ist negativ. Ein Paar mit -∞ hat keinen kürzesten Weg.
    code:
      loop: kreis
      total: summe

  graph:
    title: Graph
    notThere: "„{part}“ kommt im Graphen nicht vor."
    noPlace: "Jeder Knoten braucht Spalte und Zeile, etwa A: [0, 1]. „{node}“ hat keine."

  growth:
    title: Wachstum
    counted: "{unit} bei Eingaben der Größe n"
    mean: "{unit} bei Eingaben der Größe n, im Mittel über {runs} Läufe"
    slider: "{unit} nach Größe n"
    logarithmic: "{axis} logarithmisch"
    table: Tabelle

  hash-chaining:
    title: Hashing mit Verkettung
    labels:
      collisions: Kollisionen
      resizes: Umbauten
      size: Schlüssel n
      slots: Fächer m
      call: Operation
      bucket: Fach
      chain: Kette danach
    texts:
      start: Die Hashfunktion nennt ein Fach, und nur dessen Kette wird durchsucht.
      insert: "{x} soll eingefügt werden. Zuerst muss feststehen, dass es noch fehlt."
      delete: "{x} soll gelöscht werden, also suchen wir es."
      find: Steht {x} in der Tabelle?
      hash: "{k} mod {m} = {j}. Wenn {x} irgendwo steht, dann in der Kette von Fach {j}."
      hash.empty: "{k} mod {m} = {j}. Fach {j} ist leer, es gibt nichts zu vergleichen."
      other: "{other} liegt im selben Fach, ist aber nicht {x}."
      same: Hier ist {x}.
      link: "{x} beginnt die Kette von Fach {j}."
      link.front: "Eine Kollision: {x} kommt vorn in die Kette, denn dort muss kein anderer Knoten geändert werden."
      known: "{x} ist schon da, also ändert sich nichts."
      absent: "{x} steht nicht in seiner Kette, es gibt nichts zu löschen."
      behead: "{x} war der Erste seiner Kette, also zeigt nun das Fach an ihm vorbei."
      unlink: Der Knoten vor {x} zeigt nun an ihm vorbei.
      compare.found: "{x} ist gefunden, ohne einen Blick in ein anderes Fach."
      miss: "{x} steht nicht in seiner Kette und damit nicht in der Tabelle."
      crowded: Der Füllgrad {n}/{m} liegt über {percent} %. Die Ketten würden lang.
      allocate: Die neue Tabelle hat {m} Fächer, eine Primzahl. Mit m ändert sich die Hashfunktion für alle Schlüssel.
      rehash: "{x} wird neu gehasht: {k} mod {m} = {j}."
      resizing: nun m = {m}
      askBucket: In welches Fach gehört {x}?
      done: Die mittlere Länge einer Kette ist {size}/{slots}.
    code:
      table: tabelle
      Node: Knoten
      key: wert
      next: weiter
      before: davor
      find: suche
      insert: fuegeEin
      delete: loesche
      resize: baueUm
      load: grenze
      old: alt
      nextPrime: primzahlAb
    exercise:
      brief: Führen Sie die Operationen auf einer Hashtabelle mit Verkettung und h(k) = k mod {capacity} aus. Ein neuer Schlüssel kommt vorn in seine Kette, nachdem eine Suche gezeigt hat, dass er fehlt. Nennen Sie das Fach und seine Kette danach, für eine leere einen Strich. Über der Füllgrenze ziehen die Schlüssel anschließend Kette für Kette in eine Tabelle um, deren Größe die erste Primzahl ab der doppelten ist.
      compares: wie oft ein Schlüssel mit einem in einer Kette verglichen wird

  hash-probing:
    title: Hashing mit offener Adressierung
    probing: Sondieren
    probings:
      linear: linear
      quadratic: quadratisch
      double: doppelt
    labels:
      probes: Sondierungen
      collisions: Kollisionen
      resizes: Umbauten
      size: Schlüssel n
      slots: Plätze m
      call: Operation
      tried: Versucht
    texts:
      start: Jeder Schlüssel hat seine Folge von Plätzen und nimmt den ersten freien.
      insert: "{x} soll eingefügt werden. Zuerst muss feststehen, dass es noch fehlt."
      delete: "{x} soll gelöscht werden, also suchen wir es."
      find: Die Suche nach {x} geht denselben Weg wie das Einfügen.
      taken: "{sum} = {j}. Dort steht schon {other}: eine Kollision, {x} versucht es weiter."
      buried: "{sum} = {j}. Ein Grabstein: {x} könnte dahinter liegen, die Suche geht weiter."
      free: "{sum} = {j}. Der Platz ist frei, also kann {x} nicht weiter hinten liegen."
      hit: "{sum} = {j}. Dort steht {x}."
      put: "{x} bekommt den freien Platz {j}."
      put.reuse: "{x} bekommt Platz {j}, den des ersten Grabsteins auf seinem Weg."
      known: "{x} ist schon da, also ändert sich nichts."
      bury: Ein Grabstein † ersetzt {x}. Ein freier Platz würde die Schlüssel dahinter abschneiden.
      absent.no: "{x} steht nicht in der Tabelle, es gibt nichts zu löschen."
      answer.yes: "{x} ist auf Platz {j} gefunden, mit der {tries}. Sondierung."
      answer.no: "{x} steht nicht in der Tabelle."
      stuck: In {m} Versuchen hat {x} keinen freien Platz getroffen. Die Tabelle muss wachsen.
      crowded: "{used} von {m} Plätzen sind benutzt, mehr als {percent} %. Die Suchen würden lang."
      allocate: "Die neue Tabelle hat {m} Plätze: die erste Primzahl ab der doppelten Größe."
      allocate.clean: Mindestens die Hälfte sind Grabsteine, also genügen der neuen Tabelle {m} Plätze.
      rehash: "{x} wird neu gehasht: {k} mod {m} = {j}."
      rehash.later: "{k} mod {m} = {home} ist besetzt, also sondiert {x} weiter bis Platz {j}."
      resized: Die alte Tabelle verschwindet, mit allen Grabsteinen. Der Füllgrad ist {n}/{m}.
      resizing: neue Tabelle
      askFirst: Welchen Platz versucht {x} zuerst?
      askNext: Welchen Platz versucht {x} als Nächstes?
      askNew: Welchen Platz bekommt {x} in der neuen Tabelle?
      done: Schlüssel füllen {size} der {slots} Plätze.
    code:
      slot: platz
      table: tabelle
      offset: versatz
      probing: art
      QUADRATIC: QUADRATISCH
      DOUBLE: DOPPELT
      probe: sondiere
      spare: ersatz
      DELETED: GRAB
      find: suche
      insert: fuegeEin
      delete: loesche
      resize: baueUm
      used: benutzt
      load: grenze
      old: alt
      entry: eintrag
      nextPrime: primzahlAb
      Where x is or belongs, or else: Wo x steht oder hingehört, sonst
    exercise:
      brief: Führen Sie die Operationen auf einer Hashtabelle mit m = {capacity} Plätzen aus, und nennen Sie jeweils die versuchten Plätze. Versuch i = 0, 1, … prüft beim linearen Sondieren (k + i) mod m, beim quadratischen (k + i²) mod m und beim doppelten Hashing (k + i · (1 + k mod (m − 1))) mod m. Eine Suche endet am Schlüssel oder an einem freien Platz. Löschen hinterlässt einen Grabstein, und ein neuer Schlüssel nimmt den ersten, an dem seine Suche vorbeikam. Übersteigen Schlüssel und Grabsteine nach dem Einfügen die Füllgrenze, ziehen die Schlüssel von links nach rechts in eine Tabelle um, deren Größe die erste Primzahl ab 2m ist (ab m, wenn die Hälfte Grabsteine sind).
      table: Die Tabelle am Ende (- ist frei, * ein Grabstein)

  heap-sort:
    title: Heapsort
    exercise:
      brief: Sortieren Sie mit Heapsort. Geben Sie das Array an, wenn der Max-Heap von unten her aufgebaut ist, und dann jeweils, nachdem das Maximum entnommen und der Heap aus n Werten repariert ist.
    labels:
      phase: Phase
    texts:
      start: "Baum und Array zeigen dieselben Werte: Die Kinder von k sind 2k und 2k + 1."
      build: Unter {a} liegen schon Heaps. {a} sinkt, bis kein Kind größer ist.
      children.yes: "{b} ist das größere Kind."
      children.no: "{a} ist nicht kleiner als {b}: Es zählt das linke Kind."
      parent.yes: "{a} ist kleiner als sein Kind {b} und muss sinken."
      parent.no: "{a} ist nicht kleiner als sein Kind {b} und bleibt."
      remove: Das Maximum {a} tauscht mit {b} und verlässt den Heap.
      building: Aufbau
      sorting: Abbau
      done: Alle Werte sind sortiert.
    code:
      sort: sortiere
      swap: tausche
      sink: senke
      Node k is in: Knoten k steht in

  huffman:
    title: Huffman-Code
    exercise:
      brief: Bauen Sie den Huffman-Code. Reihen Sie die Blätter alphabetisch auf und stellen Sie jeden neuen Baum rechts an. Nehmen Sie immer den leichtesten Baum, bei Gleichstand den am weitesten links. Der zuerst genommene erhält das Bit 0, der zweite das Bit 1.
      bits: die Länge des ganzen codierten Textes
    labels:
      merges: Vereinigungen
      bits: Bits
      symbol: Zeichen
      weight: Anzahl
      code: Code
      cost: Bits
    texts:
      start: Jedes Zeichen beginnt als eigener Baum. Sein Gewicht ist, wie oft es vorkommt.
      take: Die leichtesten Bäume wiegen {a} und {b}. Für ihre Zeichen kostet ein weiteres Bit am wenigsten.
      merge: Sie erhalten eine gemeinsame Wurzel vom Gewicht {a} + {b} = {sum}; die Bits 0 und 1 unterscheiden sie.
      question: Welche zwei Bäume werden vereinigt? Wählen Sie ihre Wurzeln, bei Gleichstand die weiter links.
      code: Der Weg zu {key} ergibt {code}. Im Text kostet das {weight} · {length} = {cost}.
      code.only: "{key} ist das einzige Zeichen. Ein Code darf nicht leer sein, also erhält es die 0."
      total: "Bits insgesamt: {bits}. Mit Codes der festen Länge {width} wären es {fixed}."
      done: "Zeichen stehen nur in Blättern, also ist kein Code der Anfang eines anderen. Bits insgesamt: {bits}."
    code:
      Node: Knoten
      node: knoten
      weight: gewicht
      age: nummer
      symbol: zeichen
      left: links
      right: rechts
      counts: anzahl
      forest: wald
      assign: vergib
      path: weg
    notText: Bitte einen Text wie ANANAS oder Anzahlen wie a:45, b:13. Im Block braucht ein Text aus Ziffern Anführungszeichen.
    notCount: "„{symbol}:{count}“ passt nicht: Nennen Sie jedes einzelne Zeichen einmal, mit einer ganzen Anzahl von 1 bis {max}."
    tooLong: Ein Text hat bis zu {max} Zeichen, davon höchstens {symbols} verschiedene.
    random: zufällig
    even: gleich häufig
    hint: Ein Text wie ANANAS oder Anzahlen wie a:45, b:13

  insertion-sort:
    title: Insertionsort
    exercise:
      brief: Sortieren Sie durch Einfügen. Geben Sie das Array an, nachdem der Wert von Platz i eingefügt ist.
    texts:
      start: Ein Wert nach dem anderen wird links in den sortierten Teil eingefügt.
      take: "{a} ist an der Reihe. Alles links davon ist schon sortiert."
      compare.yes: "{a} ist kleiner als {b} und muss weiter nach links."
      compare.no: "{a} ist nicht kleiner als {b} und bleibt stehen."
      done: Alle Werte sind sortiert.
    code:
      sort: sortiere
      swap: tausche

  kmp:
    title: Knuth-Morris-Pratt
    pattern: Muster
    exercise:
      brief: Die Eingabe ist ein Text und ein Muster. Geben Sie für jeden Anfang des Musters die Länge seines längsten Randes an, also eines kürzeren Wortes, mit dem er beginnt und endet. Suchen Sie dann mit Knuth-Morris-Pratt bis zum ersten Treffer. Stellen zählen ab 0.
      borders: Randlängen
      places: Stellen, an denen das Muster angelegt wird
      index: Erster Treffer oder -1
      compares: nur in der Suche, ohne die Tabelle
    labels:
      preparing: Vergleiche für die Tabelle
      shifts: Verschiebungen
      shift: Stelle
    texts:
      searching: Text und Muster
      preparing: Das Muster gegen sich selbst
      border: Rand
      start: Wo kommt das Muster zuerst vor? Eine Tabelle seiner Ränder erspart es uns, im Text je zurückzugehen.
      entry.first: Ein Rand ist Anfang und Ende eines Wortes und kürzer als dieses. {seen} hat also nur den leeren.
      entry: "{seen} beginnt und endet mit {kept}: Der längste Rand hat die Länge {length}."
      entry.none: Kein Anfang von {seen} ist zugleich sein Ende, der Eintrag ist also 0.
      own.yes: "{a} passt zu {b}, also wächst der Rand um eins."
      own.no: "{a} ist nicht {b}, also kann dieser Rand nicht wachsen."
      search: Die Tabelle ist fertig. Jetzt gleitet das Muster am Text entlang.
      compare.yes: "{a} an Stelle {i} passt."
      compare.no: Der Text hat an Stelle {i} ein {a}, das Muster braucht aber ein {b}.
      slide: "{seen} hat gepasst, und sein längster Rand ist {kept}. Um {by} verschoben passt dieser noch."
      slide.all: "{seen} hat gepasst und hat nur den leeren Rand, also gleitet das Muster um {by} daran vorbei."
      next: Schon das erste Zeichen passt nicht, also gleitet das Muster um 1 weiter.
      howFar: Um wie viele Stellen gleitet das Muster weiter?
      end.yes: Das ganze Muster passt, von Stelle {shift} an.
      end.no: "Der Text endet, bevor das Muster vollständig ist: Es kommt nicht vor."
      done: "Das Ergebnis ist {result}. Vergleiche im Text: {compares}."
    code:
      search: suche
      border: rand
      borders: raender
    twoParts: 'Bitte einen Text und dann ein Muster, etwa ANANAS NAS. Mit Leerzeichen in Anführungszeichen: "ab und zu" "d z".'
    digits: Bitte Ziffern in Anführungszeichen, etwa ["0010", "01"], damit keine Null verloren geht.
    tooLong: Ein Text hat bis zu {text} Zeichen, ein Muster bis zu {pattern}.
    random: zufällig
    worst: AAA…B in AAA…A
    hint: Ein Text und ein Muster, etwa ANANAS NAS

  knapsack:
    title: Rucksackproblem
    exercise:
      brief: Die Gegenstände sind als Gewicht:Wert gegeben, und jeden gibt es einmal. Tragen Sie den besten Wert für die ersten Gegenstände und jede Kapazität bis {capacity} ein. Lesen Sie dann ab, was eingepackt wird; bei Gleichstand bleibt der spätere Gegenstand draußen.
      packed: Eingepackte Gegenstände, der Reihe nach
    labels:
      item: Gegenstand
    texts:
      caption: "Zeilen: Gewicht:Wert. Spalten: Kapazität"
      packed: "Eingepackt: {names} (Gewicht {weight})"
      start: Jede Zelle erhält den besten Wert für ihre Kapazität und die Gegenstände bis zu ihrer Zeile. Ohne Gegenstand ist er 0.
      heavy: "{name} wiegt {weight} und passt nicht in {room}, also bleibt die {without} von oben."
      fits: "{name} passt. Das brächte {value}, ließe den Gegenständen davor aber nur die Kapazität {rest}."
      choose.yes: Mit {name} sind es {before} + {value} = {sum}, mehr als die {without} von oben.
      choose.no: Mit {name} sind es {before} + {value} = {sum}, nicht mehr als die {without} von oben.
      question: Verbessert {name} die markierte Zelle?
      "yes": Ja, einpacken
      "no": Nein, weglassen
      back.yes: "Rückwärts: Der Wert ist anders als darüber, also ist {name} dabei. Es bleibt die Kapazität {room}."
      back.no: "Rückwärts: Darüber steht derselbe Wert, also wird {name} nicht gebraucht."
      done: "Der beste Wert steht rechts unten: {result}."
    code:
      pack: packe
      packed: dabei
      capacity: kapazitaet
      best: bester
      sum: summe
      total: summe
    capacity: Kapazität
    badCapacity: Die Kapazität ist eine ganze Zahl von 0 bis {max}.
    ownField: "Die Eingabe enthält nur die Gegenstände. Die Kapazität hat ein eigenes Feld, im Block `capacity: 7`."
    notItem: „{part}“ ist kein Gegenstand wie 3:4 oder Zelt 3:4, mit einem ganzen Gewicht ab 1 und dann einem ganzen Wert, beide unter 10000.
    tooMany: Erlaubt sind höchstens {max} Gegenstände.
    hint: Gegenstände als Gewicht:Wert, etwa 2:3, 4:5

  kruskal:
    title: Kruskals Algorithmus
    exercise:
      brief: Bestimmen Sie mit Kruskals Algorithmus einen minimalen Spannbaum. Geben Sie die Kanten in der Reihenfolge an, in der sie gewählt werden, jede mit ihren Enden in alphabetischer Reihenfolge. Bei Gleichstand entscheidet das Alphabet.
      weight: des ganzen Baums
    labels:
      edges: Kanten
      taken: Gewählt
      weight: Gewicht
      edge: Kante
      joins: Gewählt
      from: Von
      to: Nach
    texts:
      start: Welche Kanten verbinden alle Knoten mit dem kleinsten Gesamtgewicht?
      sort: Jeder Knoten ist ein eigener Baum, dessen Name daneben steht. Die Kanten kommen von leicht nach schwer.
      look.yes: "{u}–{v} ist mit {w} die leichteste übrige Kante. Ihre Enden liegen in verschiedenen Bäumen."
      look.no: "{u} und {v} liegen schon im selben Baum, die Kante mit Gewicht {w} schlösse also einen Kreis."
      take: Die Kante wird gewählt, und der Baum {other} geht in {tree} auf.
      question: Welche Kante wird als Nächste gewählt? Bei Gleichstand entscheidet das Alphabet.
      done: Alle Knoten sind verbunden. Die dicken Kanten bilden einen minimalen Spannbaum mit Gewicht {weight}.
      forest: Der Graph zerfällt in {trees} Teile. Ihre minimalen Spannbäume wiegen zusammen {weight}.
    code:
      Edge: Kante
      weight: gewicht
      edges: kanten
      parent: eltern
      tree: baum
      find: finde
      e: k

  linked-list:
    title: Sortierte verkettete Liste
    labels:
      links: Gesetzte Zeiger
      size: Schlüssel n
      call: Operation
    texts:
      start: Jeder Knoten kennt nur den nächsten. Der erste trägt keinen Schlüssel, damit jeder Schlüssel einen Vorgänger hat.
      insert: Um {x} einzufügen, sucht p den Knoten, der davor stehen soll.
      delete: Um {x} zu löschen, sucht p den Knoten davor, denn kein Zeiger führt zurück.
      find: "Die Suche nach {x} muss vorn beginnen: Einen anderen Zugang gibt es nicht."
      advance: "{key} ist kleiner als {x}, also rückt p dorthin vor."
      stop: Der nächste Schlüssel, {key}, ist nicht kleiner als {x}, also bleibt p stehen.
      stop.end: "Nach p kommt null: Hier endet die Liste."
      create: Zuerst zeigt der neue Knoten {x} auf das, was auf p folgt, damit der Rest nicht verloren geht.
      link: Dann zeigt der Vorgänger auf {x}. Kein anderer Knoten hat sich geändert.
      known: "{x} ist schon da, also ändert sich nichts."
      absent: "{x} müsste als Nächstes kommen. Es fehlt, also gibt es nichts zu löschen."
      unlink: p zeigt nun an {x} vorbei, das damit nicht mehr zur Liste gehört.
      gone: Nichts zeigt mehr auf {x}, sein Speicher wird also frei.
      answer.yes: "{x} ist gefunden."
      answer.no: "{x} müsste als Nächstes kommen, steht also nicht in der Liste."
      question: Bei welchem Knoten bleibt p auf dem Weg zu {x} stehen?
      done: "Vergleiche für das Finden der Stellen: {compares}. Gesetzte Zeiger für die Änderungen: {links}."
    code:
      Node: Knoten
      head: kopf
      key: wert
      next: weiter
      before: davor
      find: suche
      insert: fuegeEin
      delete: loesche
      holds no key: trägt keinen Schlüssel
    exercise:
      brief: Führen Sie die Operationen auf einer sortierten, einfach verketteten Liste mit leerem Kopfknoten aus. Nennen Sie jeweils ihre Schlüssel danach.
      notation: Beginnen Sie vorn, und schreiben Sie einen Strich für die leere Liste.
      compares: wie viele Schlüssel die Suchen ansehen, jede bis zum ersten, der nicht kleiner ist
      links: wie oft ein Zeiger auf den Nachfolger gesetzt wird, auch der eines neuen Knotens

  listing:
    title: Zeile für Zeile
    exercise:
      parts: Die Werte im Ergebnis, der Reihe nach
      output: Ausgabe
    start: Das Programm beginnt.
    call: Rufe {call} auf.
    yields: "{call} liefert {value}."
    throws: Diese Zeile wirft {exception}.
    uncaught: Abbruch durch {exception}.
    doneWith: Fertig. Das Ergebnis ist {value}.
    done: Fertig.
    break: Verlasse den Block.
    continue: Weiter mit der nächsten Runde.
    nothing: Diese Zeile ändert nichts Sichtbares.
    loopEnds: Die Schleife endet.
    nextRound: Nächste Runde.
    isTrue: "{condition} ist wahr{operands}."
    isFalse: "{condition} ist falsch{operands}."
    endsLoop: "{condition} ist falsch{operands}: Die Schleife endet."
    test: Prüfe {condition}{operands}.
    becomes: "{name} wird {value}"
    swap: "{name} und {value} tauschen"
    joins: "{value} kommt in {name}"
    leaves: "{value} verlässt {name}"
    print: Gib „{text}“ aus.
    printSpace: Gib Leerraum aus.
    calls: Aufrufe
    line: Zeile
    result: Ergebnis
    returns: "{call} gibt {value} zurück."
    ends: "{call} ist fertig."
    text: Was geschieht
    variables: Variablen
    stack: Aufrufstapel
    output: Ausgabe
    resumes: "{call} läuft weiter."
    assertion: Die Zusicherung gilt.
    outer: "{names} in {call}"
    callsOf: Aufrufe von {call}
    firstCalls: Die ersten {shown} von {total} Aufrufen
    someObjects: "{shown} von {total} Objekten"

  longest-common-subsequence:
    title: Längste gemeinsame Teilfolge
    exercise:
      brief: Füllen Sie die Tabelle der Längen längster gemeinsamer Teilfolgen aus und lesen Sie eine von rechts unten ab. Gehen Sie bei gleichen Zeichen schräg, sonst zum größeren Nachbarn und bei Gleichstand nach oben.
      subsequence: Teilfolge
    labels:
      letter: Zeichen
    texts:
      start: Jede Zelle sagt, wie viele Zeichen zwei Wortanfänge der Reihe nach teilen. Beim leeren Wort ε sind es 0.
      same: Beide Wortanfänge enden auf {x}. Es kann also verlängern, was sie davor teilen.
      other: "{x} und {y} sind verschieden, also bleibt mindestens eines von beiden übrig."
      extend: "Eins mehr als schräg darüber: {from} + 1 = {a}."
      keep: Ohne {x} sind es {above}, ohne {y} sind es {left}. Das Maximum ist {a}.
      diagonal: "Rückwärts: {x} steht in beiden Wörtern, die Teilfolge endet also auf {common}."
      up: "Rückwärts: Die Zelle darüber ist ebenso groß, das {x} der Zeile wird nicht gebraucht."
      left: "Rückwärts: Nur die Zelle links ist ebenso groß, das {y} der Spalte wird nicht gebraucht."
      question: Was kommt in die markierte Zelle?
      done: "Die grünen Zellen ergeben eine längste gemeinsame Teilfolge: „{result}“."
    code:
      subsequence: teilfolge
      common: gemeinsam

  max-flow:
    title: Maximaler Fluss
    sameNode: Quelle und Senke sind beide {start}, müssen aber zwei verschiedene Knoten sein.
    exercise:
      brief: Bestimmen Sie nach Edmonds und Karp einen maximalen Fluss von {start} nach {goal}. Jede Breitensuche nimmt die Nachbarn in alphabetischer Reihenfolge. Geben Sie jeden Verbesserungsweg als Folge seiner Knoten an, dazu seinen Engpass.
      value: Wert des Flusses
    labels:
      paths: Wege
      flow: Fluss
      path: Weg
      amount: Engpass
      value: Fluss
    texts:
      start: Wie viel kann von {start} nach {goal} fließen? Das Restnetz zeigt, was sich noch schicken lässt.
      search: Die Breitensuche findet {path}. Kein Weg im Restnetz hat weniger Kanten.
      bottleneck: Der Weg verträgt noch {amount}, denn mehr passt nicht durch {edges}.
      send: Der Fluss von {u} nach {v} steigt um {amount} auf {flow}. Ein späterer Weg kann das zurücknehmen.
      send.back: "Hier läuft der Weg gegen den Fluss: Von {v} nach {u} sinkt er um {amount}."
      send.both: Die {back} von {v} nach {u} wird zurückgenommen, und von {u} nach {v} geht stattdessen {flow}.
      search.none: Das Restnetz führt nur zu {side} und nicht zu {goal}.
      question: Welche Kante des Weges ist sein Engpass? Sind es mehrere, wählen Sie alle.
      cut: "Der Fluss {result} ist maximal: Er füllt einen Schnitt, dessen Kanten {capacities} fassen."
      dry: Von {start} nach {goal} kann nichts fließen.
    code:
      maxFlow: maxFluss
      spare: rest
      value: wert
      parent: vorher
      search: suche
      amount: engpass
      queue: schlange
      path: weg

  merge-sort:
    title: Mergesort
    exercise:
      brief: Sortieren Sie mit rekursivem Mergesort; die linke Hälfte bekommt den mittleren Wert. Geben Sie nach jedem Mischen das ganze Array an, in der Reihenfolge der Rekursion.
    labels:
      copies: Kopien
    texts:
      start: Erst wird jede Hälfte für sich sortiert, dann werden beide verschmolzen.
      helper: Hilfsarray b
      split: Der Bereich {lo} bis {hi} wird hinter der Stelle {mid} geteilt.
      copy: Beide Hälften sind sortiert und wandern ins Hilfsarray.
      compare.yes: "{a} ist kleiner als {b}: Die rechte Hälfte ist dran."
      compare.no: "{a} ist nicht kleiner als {b}: Die linke Hälfte ist dran."
      write: "{value} kommt an die Stelle {k}."
      rest: "Die andere Hälfte ist leer: {value} kommt ohne Vergleich an die Stelle {k}."
      question: Welcher Wert verlässt das Hilfsarray als Nächstes?
      done: Alle Werte sind sortiert.
    code:
      sort: sortiere
      sort_part: sortiere_teil

  n-queens:
    title: Das Damenproblem
    exercise:
      first: Setzen Sie die Damen mit Backtracking, Zeile für Zeile und von links; beides zählt ab 0. Geben Sie die Spalten der Damen in jeder Sackgasse an, in der die nächste Zeile gar kein sicheres Feld hat, und dann für die erste Lösung.
      all: Finden Sie alle Lösungen mit Backtracking, Zeile für Zeile und von links; beides zählt ab 0. Geben Sie in der Reihenfolge der Suche die Spalten der Damen für jede Lösung an und in jeder Sackgasse, in der die nächste Zeile gar kein sicheres Feld hat.
      placements: wie oft eine Dame auf ein sicheres Feld gesetzt wird
    labels:
      tries: Felder geprüft
      placements: Gesetzt
      backtracks: Zurückgenommen
      solutions: Lösungen
      outcome: Ausgang
    texts:
      tree: "Suchbaum: die Spalte jeder Dame"
      start: Jede Zeile braucht eine Dame, und keine zwei dürfen eine Spalte oder Diagonale teilen.
      attacked.column: Spalte {c} gehört schon der Dame in Zeile {other}.
      attacked.diagonal: In Spalte {c} droht die Dame aus Zeile {other} über die Diagonale.
      place: Keine Dame bedroht Spalte {c} in Zeile {r}, also versuchen wir es dort.
      fail: "Sackgasse: Jedes Feld der Zeile {r} ist bedroht, also war eine frühere Wahl falsch."
      exhausted: In Zeile {r} ist kein Feld mehr zu versuchen.
      remove: Unter der Dame in Zeile {r} ist alles versucht, also verlässt sie Spalte {c}.
      solved: "Jede Zeile hat ihre Dame: Das ist eine Lösung."
      question: In welcher Spalte erhält Zeile {r} ihre nächste Dame?
      nowhere: in keiner
      dead: Sackgasse
      solution: Lösung
      done: "Fertig. Gefundene Lösungen: {solutions}. Geprüfte Felder: {tries}."
    code:
      place: setze
      queens: damen
      all: alle
      report: melde
      isAttacked: istBedroht
    all: Alle Lösungen
    badSize: Bitte die Zahl der Damen, von 1 bis {max}.
    "yes": ja
    "no": nein
    badAll: Alle Lösungen lassen sich für bis zu {max} Damen zeigen.
    hint: Die Zahl der Damen, etwa 6

  number-guess:
    title: Zahlenraten
    think: Denken Sie sich eine Zahl von 0 bis 127.
    ask: Steht Ihre Zahl in der Tabelle?
    round: Frage {round} von 7
    table: Tabelle zu Frage {round}
    progress: Beantwortete Fragen
    "yes": Ja
    "no": Nein
    back: Antwort zurücknehmen
    keys: "Tasten: J für Ja, N für Nein. Die Rücktaste nimmt zurück."
    finished: Sieben Antworten genügen.
    yours: Ihre Zahl
    found: Ihre Zahl ist {number}.
    restart: Neues Spiel
    how: Woher weiß es das?
    working: Jede Antwort verrät ein Bit
    bit: "Bit mit dem Wert {bit}: {digit}"
    next: Nächstes Bit
    shownSet: Frage {round} zeigte alle Zahlen, in denen die {bit} steckt.
    shownClear: Frage {round} zeigte alle Zahlen, in denen die {bit} nicht steckt.
    added: Sie sagten {answer}, also zählt die {bit} mit.
    skipped: Sie sagten {answer}, also zählt die {bit} nicht mit.
    caption: "Denken Sie sich eine Zahl von 0 bis 127. Addieren Sie die Werte aller Karten, auf denen sie steht: Die Summe ist Ihre Zahl."
    card: Karte mit dem Wert {bit}

  prim:
    title: Prims Algorithmus
    exercise:
      brief: Bestimmen Sie mit Prims Algorithmus von {start} aus einen minimalen Spannbaum. Geben Sie für jeden weiteren Knoten u in der Reihenfolge der Aufnahme seinen Nachbarn im Baum und das Gewicht w der Kante an. Bei Gleichstand entscheidet unter Knoten das Alphabet, und von den Kanten eines Knotens gewinnt die zuerst gefundene.
      weight: des ganzen Baums
    labels:
      visits: Knoten
      edges: Kanten
      updates: Verbesserungen
      weight: Gewicht
      from: Von
    texts:
      start: Welche Kanten verbinden alle Knoten mit dem kleinsten Gesamtgewicht? Ein Baum wächst von {start} aus.
      visit.first: Der Baum beginnt mit {u}. Jeder andere Knoten zeigt, was sein Anschluss kostet.
      visit.anew: Keine Kante verlässt den Baum, also beginnt mit {u} ein neuer.
      visit: Keine Kante aus dem Baum heraus ist leichter als {from}–{u} mit {w}, also kommt {u} dazu.
      look.yes: "{u}–{v} würde {v} für {w} anschließen, das ist weniger als {old}."
      look.no: "{u}–{v} würde {v} für {w} anschließen, das ist nicht weniger als {old}."
      update: "{v} kostet jetzt {w}, über {u}."
      question: Welche Kante kommt als Nächste zum Baum?
      done: Alle Knoten sind verbunden. Die dicken Kanten bilden einen minimalen Spannbaum mit Gewicht {weight}.
      forest: Der Graph zerfällt in {trees} Teile. Ihre minimalen Spannbäume wiegen zusammen {weight}.
    code:
      Edge: Kante
      to: ziel
      weight: gewicht
      edges: kanten
      cost: preis
      parent: eltern
      inTree: imBaum
      outside: draussen

  protocol:
    title: Server und Client
    labels:
      received: Zeilen empfangen
      sent: Zeilen gesendet
      server: Server
      client: Client
      state: Zustand
    texts:
      start: Die Verbindung steht. Der Server spricht zuerst.
      greeting: Der Server grüßt, ohne eine Version zu nennen.
      greeting.version: "Der Server nennt seine Version: {version}."
      version: "Die Hauptversionen passen zusammen: Server {server}, Client {client}."
      version.other: "Die Hauptversionen sind verschieden: Server {server}, Client {client}. Trotzdem meldet der Server keinen Fehler."
      version.unknown: Der Server meldet zur Version {client} des Clients keinen Fehler.
      game: In dieser Partie wird {game} gespielt.
      name: Die Partie heißt „{name}“.
      player: Bis ENDPLAYERS lässt der Client jede Zeile mit Plus gelten.
      player.own: Der Client hat die Nummer {number} und die Farbe {colour}.
      player.total: Die Zahl der Spieler ist {total}.
      player.other: Spieler {number} hat die Farbe {colour}.
      ready: Der Prolog ist zu Ende.
      wait: Der Client soll warten.
      status: Eine Statusmeldung braucht keine Antwort.
      move: Der Client ist am Zug.
      move.timed: Der Client ist am Zug und hat dafür {time} ms.
      board: Der Client nimmt diese Zeile für das ganze Brett.
      think: Der Server wartet auf den Zug.
      moved: Der Zug ist angenommen.
      over: Die Partie ist zu Ende.
      quit: Der Server verabschiedet sich.
      fail: "Ein Minus: Der Server meldet einen Fehler."
      fail.game: Hier wird {game} gespielt, und das kann der Client nicht.
      fail.unexpected: Diese Zeile ist in {state} nicht vorgesehen.
      answer: Die Antwort lautet {answer}.
      go: Der Client wechselt nach {next}.
      stay: Der Client bleibt in {next}.
      stop: "Keine Regel passt: Der Client räumt auf und bricht ab."
      done: Das Gespräch endet im Zustand {result}.
      question: In welchem Zustand ist der Client nach dieser Zeile?
      anywhere: von überall
    good: guter Verlauf
    error: ungültiger Zug
    version: falsche Version
    notLines: Erwartet wird good, error, version oder Zeilen des Servers wie „+ WAIT“ und „- Fehler“.
    notLine: "„{line}“ ist keine Zeile des Servers: Jede beginnt mit + oder - und einem Leerzeichen."
    tooLong: Höchstens {lines} Zeilen mit je {length} Zeichen.

  quick-sort:
    title: Quicksort
    exercise:
      brief: Sortieren Sie mit Quicksort. Der erste Wert ist das Pivot, zwei Marken laufen aufeinander zu, und das Pivot landet auf Platz j. Geben Sie nach jeder Teilung von mindestens zwei Werten das ganze Array an, linke Teile zuerst.
    texts:
      start: Ein Pivot teilt die Werte in kleine und große. Dann wird jeder Teil für sich sortiert.
      pivot: "{pivot} ist das Pivot für den Bereich {lo} bis {hi}."
      up.yes: "{value} ist kleiner als das Pivot {pivot}: i rückt weiter."
      up.no: "{value} ist nicht kleiner als das Pivot {pivot}: i hält an."
      up.end: "{value} ist kleiner als das Pivot {pivot}, aber der Bereich endet: i hält an."
      down.yes: "{value} ist größer als das Pivot {pivot}: j rückt weiter."
      down.no: "{value} ist nicht größer als das Pivot {pivot}: j hält an."
      place.yes: i und j sind sich begegnet. Das Pivot {a} tauscht mit {b} und steht endgültig.
      place.no: i und j sind sich begegnet. Das Pivot {a} tauscht mit sich selbst und steht endgültig.
      single: "{value} steht allein in seinem Bereich und damit richtig."
      which: Welcher Wert ist das nächste Pivot?
      stop: Wo hält {marker} als Nächstes an?
      done: Alle Werte sind sortiert.
    code:
      sort: sortiere
      swap: tausche
      sort_part: sortiere_teil

  radix-sort:
    title: Radixsort
    hint: Ganze Zahlen wie 582 47 913 oder gleich lange Wörter
    notKey: "„{odd}“ ist kein Schlüssel für Radixsort. Schreiben Sie ganze Zahlen ab 0 mit bis zu {most} Ziffern oder Wörter aus A bis Z, alle groß oder alle klein."
    uneven: "„{first}“ und „{odd}“ sind verschieden lang. Wer von rechts sortiert, braucht gleich lange Wörter."
    exercise:
      brief: Sortieren Sie mit Radixsort, von der letzten Ziffer zur ersten, mit einem Fach für jede Ziffer. Geben Sie das Array nach jedem Durchgang an.
    labels:
      pass: Durchgang
    texts:
      start: Die Werte werden Ziffer für Ziffer sortiert, zuerst nach der letzten.
      buckets: Fächer, nach Ziffer
      name: Durchgang {pass}
      pass.first: Der erste Durchgang sieht nur die letzte Ziffer an.
      pass: "Durchgang {pass} sieht die {pass}. Stelle von rechts an. Nach allem dahinter sind die Werte schon sortiert."
      drop: "{value} hat an dieser Stelle {digit} und kommt in dieses Fach."
      drop.behind: "{value} kommt ans Ende von Fach {digit}. So bleibt die bisherige Reihenfolge erhalten."
      drop.short: "{value} ist zu kurz für diese Stelle. Sie zählt als 0."
      collect: Fach {digit} wird in der Reihenfolge geleert, in der es gefüllt wurde.
      collect.one: "In Fach {digit} liegt nur {value}."
      where: In welches Fach kommt {value}?
      first: Welcher Wert verlässt Fach {digit} zuerst?
      done: Die erste Ziffer hatte das letzte Wort, und alle Werte sind sortiert.
    code:
      sort: sortiere
      digits: stellen
      buckets: faecher
      bucket: fach
      unit: wert

  red-black-tree:
    title: Rot-Schwarz-Baum
    labels:
      rotations: Rotationen
      call: Operation
      path: Weg
      repairs: Reparatur
    texts:
      start: Rote Knoten sind rund und berühren sich nie. Schwarze sind eckig, und jeder Weg nach unten hat gleich viele.
      leaf: "{x} wird ein rotes Blatt, also gewinnt kein Weg einen schwarzen Knoten."
      calm: Der Vater von {key} ist schwarz, also gelten beide Regeln.
      root: Die Wurzel {a} wird schwarz, das zählt für alle Wege gleich.
      clash: "{key} und sein Vater {parent} sind beide rot. Der Onkel entscheidet."
      redUncle: "Auch der Onkel ist rot: {a} und {b} werden schwarz, {c} rot. Jeder Weg behält seine Zahl."
      inner: Kein roter Onkel, und {a} liegt innen. Eine Rotation bei {b} macht den Weg gerade.
      outer: "Kein roter Onkel, und der Weg ist gerade: {a} steigt auf und tauscht die Farbe mit {b}."
      wasRed: Der weggefallene Platz war rot, also fehlt keinem Weg ein schwarzer Knoten.
      short.left: Den Wegen links von {key} fehlt ein schwarzer Knoten.
      short.right: Den Wegen rechts von {key} fehlt ein schwarzer Knoten.
      redSibling: Der Bruder {a} war rot. Er steigt über {b} auf, also ist der neue Bruder schwarz.
      far: "Der äußere Neffe {c} war rot: {a} steigt auf, und {b} ist der fehlende schwarze Knoten."
      near: Nur der innere Neffe {a} war rot. Eine Rotation bei {b} bringt das Rot nach außen.
      noRed: Kein Neffe ist rot, also wird der Bruder {a} rot. Nun sind alle Wege durch {b} zu kurz.
      absorb: "{a} wird schwarz und ersetzt den fehlenden schwarzen Knoten."
      absorb.root: Allen Wegen fehlt ein schwarzer Knoten, also sind sie wieder gleich.
      question: Was ist die nächste Reparatur?
      onlyColours: nur umfärben
      turn: Rotation bei {key}
      recoloured: umfärben
      done: "Fertig: Beide Regeln gelten, die Höhe ist {height}."
    exercise:
      brief: Führen Sie die Operationen auf einem Rot-Schwarz-Baum nach Cormen u. a. aus und geben Sie nach jeder den Baum an, mit einem Stern nach jedem roten Schlüssel. Einen gelöschten Knoten mit zwei Kindern ersetzt sein Nachfolger.
      rotations: eine Doppelrotation zählt zweimal
    code:
      Node: Knoten
      node: k
      insert: fuegeEin
      delete: loesche
      search: suche
      key: wert
      red: rot
      parent: vater
      child: kind
      top: kopf
      grand: gross
      uncle: onkel
      sibling: bruder
      next: nach
      up: oben
      rotate: drehe
      link: haenge
      side: seite
      isRed: istRot
      The root is: Die Wurzel ist
      of this black node: dieses schwarzen Knotens

  ring-buffer:
    title: Ringpuffer
    labels:
      copies: Kopien
      resizes: Umzüge
      size: Werte n
      slots: Plätze m
      call: Operation
      head: kopf
      tail: ende
    texts:
      start: Das Array ist zum Ring gebogen. Die Werte bleiben liegen, und zwei Marken laufen im Kreis.
      enqueue: "{x} soll sich hinten anstellen."
      write: "{x} kommt auf Platz {i}, den ersten freien hinter der Schlange."
      dequeue: "{x} wartet am längsten."
      clear: "{x} wird zurückgegeben, Platz {i} ist frei. Kein anderer Wert rückt nach."
      empty: Die Schlange ist leer, es gibt nichts zu entnehmen.
      advance: "{name} rückt auf Platz {i} vor."
      wrap: "({from} + 1) mod {m} = 0: {name} läuft über den Rand des Arrays zurück an den Anfang."
      full: "Die Marken treffen sich, und n = {n}: Der Ring ist voll, nicht leer."
      allocate: Der neue Ring hat {m} Plätze.
      copy: "{x} kommt von Platz {from} auf Platz {i}: Die Schlange wird von vorn an kopiert, in einem Stück."
      replace: Die Schlange beginnt nun auf Platz 0, und Platz {n} ist der erste freie.
      askSlot: Welchen Platz bekommt {x}?
      askMarker: Wohin zeigt {name} als Nächstes?
      done: Die Schlange füllt {size} der {slots} Plätze.
    code:
      head: kopf
      tail: ende
      resize: zieheUm
      fresh: neu
    exercise:
      brief: Ein Ringpuffer der Länge {capacity} beginnt mit kopf = ende = 0. enqueue schreibt bei ende, dequeue leert den Platz bei kopf, und beide rücken dann ihre Marke weiter. Nennen Sie beide Marken nach jeder Operation.
      array: Das Array am Ende (- ist frei)

  search-tree:
    title: Binärer Suchbaum
    exercise:
      brief: Fügen Sie die Werte der Reihe nach in einen leeren binären Suchbaum ein und geben Sie nach jedem den Baum an. Suchen Sie dann {key}.
      operations: Führen Sie die Operationen auf einem binären Suchbaum aus und geben Sie nach jeder Änderung den Baum an. Einen gelöschten Knoten mit zwei Kindern ersetzt sein Nachfolger.
      probes: wie viele Knoten die Suche besucht
      height: die Kanten auf dem längsten Weg von der Wurzel
    labels:
      probes: Proben beim Suchen
      call: Aufruf
      path: Weg
      outcome: Ergebnis
      inorder: Inorder
      preorder: Preorder
      postorder: Postorder
      levelorder: Levelorder
    texts:
      start: Links von einem Knoten stehen kleinere Schlüssel, rechts größere.
      new: neu
      there: gefunden
      deleted: gelöscht
      missing: fehlt
      inorder: Inorder besucht jeden Knoten zwischen seinen Teilbäumen.
      preorder: Preorder besucht jeden Knoten vor seinen Teilbäumen.
      postorder: Postorder besucht jeden Knoten nach seinen Teilbäumen.
      levelorder: Levelorder besucht die Knoten Ebene für Ebene.
      inorder.visit: Links von {key} ist nichts mehr zu tun, also ist {key} dran.
      preorder.visit: "{key} kommt vor allem, was darunter hängt."
      postorder.visit: Unter {key} ist nichts mehr zu tun, also ist {key} dran.
      levelorder.visit: "{key} steht vorn in der Schlange."
      traversed: "Die Reihenfolge ist: {keys}"
      done: Fertig. Der Baum hat die Höhe {height}.
    key: Gesucht
    keyAmongCalls: Bei Operationen bitte find {key} schreiben.
    code:
      Node: Knoten
      node: k
      value: wert
      left: links
      right: rechts
      next: nach
      order: folge
      queue: schlange
      insert: fuegeEin
      delete: loesche
      find: suche
      visit: besuche
      traverse: durchlaufe

  selection-sort:
    title: Selectionsort
    exercise:
      brief: Sortieren Sie durch Auswahl. Geben Sie das Array an, nachdem der kleinste übrige Wert an Platz i getauscht ist.
    texts:
      start: Jede Runde sucht den kleinsten übrigen Wert und holt ihn nach vorn.
      begin: Gesucht ist der Wert für Stelle {i}. Erster Kandidat ist {a}.
      compare.yes: "{a} ist kleiner als das bisherige Minimum {b}."
      compare.no: "{a} ist nicht kleiner als das bisherige Minimum {b}."
      better: "{a} ist das neue Minimum."
      swap.yes: Das Minimum {b} tauscht mit {a} und steht nun endgültig.
      swap.no: Das Minimum {a} steht schon richtig und tauscht mit sich selbst.
      done: Alle Werte sind sortiert.
    code:
      sort: sortiere
      swap: tausche

  shell-sort:
    title: Shellsort
    exercise:
      brief: Sortieren Sie mit Shellsort. Geben Sie das Array nach dem Durchgang mit jedem Abstand h an.
    texts:
      start: Erst werden weit entfernte Werte geordnet, dann immer nähere.
      pass: "Durchgang mit h = {h}: Verglichen werden Werte im Abstand {h}."
      pass.last: Der letzte Durchgang, h = 1, ist ein gewöhnliches Insertionsort.
      take: "{a} wird in seine Teilfolge mit Abstand {h} eingefügt."
      compare.yes: "{a} ist kleiner als {b} und muss weiter nach links."
      compare.no: "{a} ist nicht kleiner als {b} und bleibt stehen."
      passed: "Das Array ist jetzt {h}-sortiert: {values}"
      done: Alle Werte sind sortiert.
      gap: Schrittweite
    code:
      sort: sortiere
      swap: tausche

  topological-sort:
    title: Topologisches Sortieren
    exercise:
      brief: Sortieren Sie die Knoten mit einer Schlange topologisch. Sie beginnt mit allen Knoten ohne Vorgänger, und zugleich frei werdende Knoten stellen sich alphabetisch an. Geben Sie für jeden Knoten u, der die Schlange verlässt, die Schlange danach an, oder einen Strich, wenn sie leer ist.
      hasCycle: Ein Kreis bleibt übrig (ja oder nein)
    labels:
      visits: Knoten
      edges: Kanten
      queue: Schlange
    texts:
      start: In welcher Reihenfolge können die Knoten stehen, damit jeder Pfeil nach vorn zeigt?
      ready: Freie Knoten
      count: Jeder Knoten zählt die Vorgänger, auf die er wartet.
      first: "Von Anfang an frei, weil kein Pfeil hinführt: {nodes}."
      first.none: Jeder Knoten wartet auf einen Knoten, also kann keiner der erste sein.
      visit: "{u} wartet auf nichts und bekommt den nächsten Platz: {order}."
      look.yes: "{u} war der letzte Knoten, auf den {v} warten musste."
      look.no: "{v} wartet nicht mehr auf {u}, aber noch auf {left} Vorgänger."
      free: "{v} ist frei und stellt sich an."
      question: Welcher Knoten wird als Nächster frei?
      sorted: In der Reihenfolge {order} zeigt jeder Pfeil nach vorn.
      cycle: "Es gibt keine Reihenfolge: Auf dem Kreis {cycle} wartet jeder Knoten auf den vorigen."
    code:
      sort: sortiere
      neighbours: nachbarn
      missing: fehlend
      ends: ziele
      queue: schlange
      order: folge

  tree:
    title: Baum
    notThere: "„{label}“ kommt im Baum nicht vor."

  trie:
    title: Trie
    exercise:
      brief: Führen Sie die Operationen auf einem Trie mit einem Zeichen je Knoten aus und geben Sie den Trie nach jeder Änderung an. Das Löschen entfernt jeden Knoten, den kein Wort mehr braucht.
      notation: "Lassen Sie die Wurzel weg, ordnen Sie Kinder alphabetisch und setzen Sie einen Stern, wo ein Wort endet: ab, an, da und das ergeben a(b*, n*), d(a*(s*))."
      summaryNotation: Zählen Sie in jedem Trie die Knoten, die Blätter und die Gabelungen, also die Knoten mit mehreren Kindern. Die Wurzel zählt mit.
      leaves: Blätter
      forks: Gabelungen
      nodes: am Ende, mit der Wurzel
    labels:
      probes: Zeichen nachgeschlagen
      nodes: Knoten
      words: Wörter
      call: Operation
      outcome: Ergebnis
      prefix: Präfix
    texts:
      start: Jeder Weg von der Wurzel buchstabiert einen Wortanfang. Wo ein Wort endet, steht es unter dem Knoten.
      insert: „{word}“ soll in den Trie, Zeichen für Zeichen von der Wurzel aus.
      delete: „{word}“ soll den Trie verlassen.
      find: Steht „{word}“ im Trie?
      prefix: Welche Wörter beginnen mit „{word}“?
      down: Ein Wort beginnt mit „{seen}“, also gibt es ein Kind {key}.
      grow: Mit {key} ging hier noch kein Wort weiter, also entsteht ein neuer Knoten.
      mark: Der Knoten wird markiert, damit „{word}“ als Wort gilt und nicht nur als Anfang.
      known: "Der Knoten ist schon markiert: „{word}“ war bereits da."
      "off": Es gibt kein Kind {letter}, also beginnt kein Wort mit „{word}“.
      hit: "Der Knoten ist markiert: „{word}“ steht im Trie."
      inner: "Der Knoten ist nicht markiert: „{word}“ ist nur der Anfang anderer Wörter."
      collect: "Alle Wörter ab hier beginnen mit „{word}“: {list}."
      unmark: Die Markierung fällt weg, damit ist „{word}“ kein Wort mehr.
      unmark.inner: Die Markierung von „{word}“ fällt weg. Der Knoten bleibt, denn längere Wörter brauchen ihn.
      prune: Der Knoten {letter} hatte weder Markierung noch Kinder, also braucht ihn kein Wort.
      howManyNew: Wie viele neue Knoten braucht „{word}“?
      howManyGo: Wie viele Knoten verschwinden mit „{word}“?
      whatIs: Was ist „{word}“ in diesem Trie?
      isWord: ein Wort
      isPrefix: nur ein Anfang
      isNeither: keines von beiden
      new: neu
      there: vorhanden
      missing: fehlt
      deleted: gelöscht
      done: "Fertig. Wörter: {words}. Knoten mit der Wurzel: {nodes}."
    code:
      Node: Knoten
      node: knoten
      root: wurzel
      child: kind
      children: kinder
      isWord: istWort
      word: wort
      words: woerter
      insert: fuegeEin
      delete: loesche
      find: suche
      prefix: praefix
      walk: folge
      collect: sammle
    notWord: "„{word}“ ist kein Wort: Es beginnt mit einem Buchstaben und hat bis zu {max} Buchstaben, Ziffern und Bindestriche."
    hint: insert tee tor, find te, prefix t

  union-find:
    title: Union-Find
    weighted: Nach Größe
    compress: Pfade verkürzen
    "yes": ja
    "no": nein
    labels:
      hops: Erstiegene Kanten
      sets: Mengen
      height: Höhe
      call: Operation
      union: Vereinigen
    texts:
      start: Jede Menge ist ein Baum, und seine Wurzel gibt ihr den Namen. Ein Element kennt nur seinen Elternknoten.
      union: Um die Mengen von {a} und {b} zu vereinigen, brauchen wir ihre Wurzeln.
      find: In welcher Menge liegt {x}?
      climb: "{key} ist keine Wurzel, also steigen wir zum Elternknoten {parent}."
      root: "{root} ist sein eigener Elternknoten und damit die Wurzel der Menge von {x}."
      shorten: "{key} hängt nun direkt unter der Wurzel {root}. Das verkürzt jede spätere Suche."
      same: "{a} und {b} haben dieselbe Wurzel, liegen also schon in einer Menge."
      link: "{low} kommt unter {top}, denn sein Baum ist kleiner ({small} gegen {large}): So sinken weniger Elemente tiefer."
      link.tie: Beide Bäume haben die Größe {large}, also kommt die zweite Wurzel, {low}, unter die erste, {top}.
      link.plain: Die zweite Wurzel, {low}, kommt unter die erste, {top}, gleich wie groß die Bäume sind.
      question: Welche Wurzel bleibt Wurzel?
      done: Zwei Elemente liegen genau dann in einer Menge, wenn sie dieselbe Wurzel haben.
    code:
      parent: eltern
      root: wurzel
      size: groesse
      next: weiter
      compress: verkuerzen
      weighted: gewichtet
      link: haenge
      upper: oben
      lower: unten
    exercise:
      brief: Anfangs ist jedes Element sein eigener Elternknoten. Nennen Sie die Elternknoten nach jeder Operation. union a b sucht beide Wurzeln und hängt die von b unter die von a; beim Vereinigen nach Größe umgekehrt, falls der Baum von a kleiner ist. Mit Pfadverkürzung hängt jede Suche alles auf ihrem Pfad direkt unter die Wurzel.
      height: die Kanten auf dem längsten Weg zu einer Wurzel, am Ende
