package dev.lockstep.internal.sql;

/** The ways in which dialects differ on where a token ends. */
public enum Lexical {
    /** A block comment may hold another. */
    NESTED_COMMENTS,
    /** {@code # comment} */
    HASH_COMMENTS,
    /** {@code // comment} */
    SLASH_COMMENTS,
    /** {@code $$text$$} and {@code $tag$text$tag$} */
    DOLLAR_QUOTES,
    /** Backslashes escape in {@code e'text'}. */
    ESCAPE_PREFIX,
    /** Backslashes escape in every string. */
    BACKSLASH_ESCAPES,
    /** As in Hive, a backslash stays before {@code %} and {@code _}, and means nothing before x and f. */
    HIVE_ESCAPES,
    /** {@code r'text'} */
    RAW_PREFIX,
    /** {@code N'text'} */
    NATIONAL_PREFIX,
    /** {@code '''text'''} */
    TRIPLE_QUOTES,
    /** {@code "text"} is a string, not a name. */
    DOUBLE_QUOTED_STRINGS,
    /** {@code `name`} */
    BACKTICK_NAMES,
    /** {@code `a.b.c`} is three names. */
    DOTTED_NAMES,
    /** {@code [name]} */
    BRACKET_NAMES,
    /** A name may start with digits, unless it reads as a number with a suffix such as {@code 10L}. */
    DIGIT_NAMES,
    /** {@code @variable} and {@code #temporary} are words. */
    SIGILS
}
