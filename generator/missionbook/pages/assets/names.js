// Matches titles and aliases loosely, since Pagefind forgives no typos.

// Lower ranks are better. From LOOSE on, a match is a guess, and Pagefind's results come first.
const [EXACT, STARTS, WORDS, TYPO, LOOSE] = [0, 1, 2, 3, 5];
export { LOOSE };
const LETTERS = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ł: "l", đ: "d", "&": " and " };

function wordsOf(text) {
  return text
    .toLowerCase()
    .replace(/[æœøßłđ&]/g, (letter) => LETTERS[letter])
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
}

// Whether one slip turns a into b: a letter wrong, missing, extra or swapped with the next.
function oneSlip(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const same = (x, y) => a.slice(at + x) === b.slice(at + y);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && same(2, 2);
  return same(1, 1) || same(1, 0) || same(0, 1) || swapped;
}

// Doubling the wrong letter of a name is two slips, but only one mistake.
const undoubled = (word) => word.replace(/(\p{L})\1/gu, "$1");
const forgiven = (typed, word) =>
  typed.length > 3 &&
  !/^\d+$/.test(typed) &&
  (oneSlip(typed, word) || (typed[0] === word[0] && undoubled(typed) === undoubled(word)));

function rank(query, name) {
  if (name.tails[0] === query.joined || name.bare === query.joined) return EXACT;
  if (name.tails[0].startsWith(query.joined) || name.bare.startsWith(query.joined)) return STARTS;
  const begins = (typed) => name.words.some((word) => word.startsWith(typed));
  if (query.words.every(begins) || name.tails.some((tail) => tail.startsWith(query.joined))) return WORDS;
  const nearly = (typed) => begins(typed) || name.words.some((word) => forgiven(typed, word));
  if (forgiven(query.joined, name.tails[0]) || forgiven(query.joined, name.bare)) return TYPO;
  if (query.words.every(nearly)) return query.words.length > 1 ? TYPO : LOOSE;
  const lengths = [-1, 0, 1].map((extra) => query.joined.length + extra);
  const started = (tail) => lengths.some((length) => oneSlip(query.joined, tail.slice(0, length)));
  return query.joined.length > 5 && !/\d/.test(query.joined) && name.tails.some(started) ? LOOSE + 1 : null;
}

export function matcher(rows) {
  const pages = rows.map(([title, path, kind, ...aliases]) => ({
    title,
    path,
    kind,
    names: [title, ...aliases].map((text) => {
      const words = wordsOf(text);
      const tails = [words.join(""), ...words.slice(1).map((_, at) => words.slice(at + 1).join(""))];
      return { words, tails, bare: (words[0] === "the" && tails[1]) || tails[0] };
    }),
  }));

  function find(text) {
    const words = wordsOf(text);
    const query = { words, joined: words.join("") };
    const found = [];
    for (const page of words.length ? pages : []) {
      const ranks = page.names.map((name) => rank(query, name)).filter((each) => each !== null);
      if (ranks.length) found.push({ page, rank: Math.min(...ranks) });
    }
    return found.sort((a, b) => a.rank - b.rank);
  }

  return { find, byPath: new Map(pages.map((page) => [page.path, page])) };
}

// Whether a heading is what was asked for, so that a result can go straight to it.
export function answers(heading, text) {
  const words = wordsOf(heading);
  return wordsOf(text).filter((typed) => words.some((word) => word.startsWith(typed))).length / wordsOf(text).length;
}
