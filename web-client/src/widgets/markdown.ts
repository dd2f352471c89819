import DOMPurify from 'dompurify';
import { Marked } from 'marked';
import { isImage } from '../net/api';
import { runsOf } from '../sheet/dice-in-text';

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const leadsOut = (href: string) => /^(https?:\/\/|mailto:)/i.test(href);

const allowed = {
  ALLOWED_TAGS: [
    ...['p', 'br', 'hr', 'blockquote', 'pre', 'code', 'em', 'strong', 'del', 'a', 'img'],
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ul', 'ol', 'li', 'button'],
    ...['table', 'thead', 'tbody', 'tr', 'th', 'td'],
  ],
  ALLOWED_ATTR: ['href', 'target', 'rel', 'src', 'alt', 'start', 'align', 'value', 'title'],
};

/** Leaves text without dice to the usual renderer. */
function withDiceButtons(prose: string): string | false {
  const runs = runsOf(prose).map(({ text, formula }) => {
    if (!formula) return escaped(text);
    return `<button value="${escaped(formula)}" title="Roll it">${escaped(text)}</button>`;
  });
  return runs.length > 1 && runs.join('');
}

/**
 * HTML that is safe to show. `urlOf` gives the address of one of the table's images. Where it
 * `rolls`, each formula is a button with that value.
 */
export function htmlOf(markdown: string, urlOf: (image: string) => string, rolls = false): string {
  const marked = new Marked({
    breaks: true,
    // With no tokenizer for it, HTML is read as the text that it is.
    tokenizer: { html: () => undefined, tag: () => undefined },
    renderer: {
      text: (token) => rolls && !('tokens' in token && token.tokens) && withDiceButtons(token.text),
      checkbox: ({ checked }) => (checked ? '☑' : '☐'),
      image: ({ href, text }) =>
        isImage(href) ? `<img src="${urlOf(href)}" alt="${escaped(text)}">` : escaped(text),
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (!leadsOut(href)) return words;
        return `<a href="${escaped(href)}" target="_blank" rel="noopener noreferrer">${words}</a>`;
      },
    },
  });
  return DOMPurify.sanitize(marked.parse(markdown, { async: false }), allowed);
}
