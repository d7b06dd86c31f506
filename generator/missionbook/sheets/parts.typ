// What sheets and covers share. Data arrives as JSON, so authors' text is never source.

#let size = 9pt
// A picture's lettering is 14 of its units high, and must print at 8.5 pt or more.
#let unit = 0.61pt

#let node(it) = {
  if type(it) == str { return it }
  let (kind, attribute, children) = it
  let parts = children.map(node)
  let body = parts.join()
  if kind == "strong" or kind == "th" { strong(body) }
  else if kind == "em" { emph(body) }
  else if kind == "link" and attribute != none and attribute.contains(":") and attribute.len() < 2000 {
    link(attribute, underline(body))
  }
  else if kind == "heading" { strong(body) }
  else if kind == "bullet_list" { list(..parts) }
  else if kind == "ordered_list" { enum(start: if attribute == none { 1 } else { attribute }, ..parts) }
  else if kind == "list_item" or kind == "blockquote" { parts.join(parbreak()) }
  else if kind == "table" { table(columns: attribute, stroke: 0.4pt, inset: 2.5pt, ..parts) }
  else { body }
}

#let prose(blocks) = blocks.map(node).join(parbreak())

#let fact(it) = {
  let name = (it.side, it.label).filter(part => part != none).join(" · ")
  if name != none { strong(name + ":") + " " }
  if it.flag != none { emph("[" + it.flag + "]") + " " }
  if it.text != "" { it.text + " " }
  prose(it.prose)
  parbreak()
}

#let section(title, lines) = if lines.len() > 0 {
  heading(level: 2, title)
  lines.map(fact).join()
}

// Typst sets the labels itself, so that they use the same fonts as the rest of the sheet.
#let picture(it, scale: 1) = {
  let step = unit * scale
  set text(size: 14 * step, top-edge: "baseline", kerning: false)
  block({
    image(bytes(it.svg), format: "svg", width: it.width * step, alt: it.alt)
    for (x, y, words, colour, bold) in it.labels {
      let weight = if bold { 700 } else { 400 }
      place(top + left, dx: x * step, dy: y * step, text(fill: rgb(colour), weight: weight, words))
    }
  })
}

#let code(it) = if it != none {
  image(bytes(it.svg), format: "svg", width: it.modules * 1.6pt, alt: "QR code of the page's address")
}
