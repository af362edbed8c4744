# Turns one command's --help into a subsection of the manual page.

function escape(text) {
    gsub(/\\/, "\\\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    return (text ~ /^\./ ? "\\&" : "") text
}

# Prints running text, in lines that stay under mandoc's 80 bytes when escaped.
function prose(text,    words, count, line, i) {
    count = split(text, words, " ")
    for (i = 1; i <= count; i++) {
        if (line != "" && length(escape(line " " words[i])) > 78) {
            print escape(line)
            line = ""
        }
        line = line (line == "" ? "" : " ") words[i]
    }
    if (line != "")
        print escape(line)
}

function set_literal(wanted) {
    if (wanted != literal)
        print wanted ? ".PP\n.RS 4\n.nf" : ".fi\n.RE"
    literal = wanted
}

NR == 1 {
    literal = 0
    sub(/^Usage: /, "")
    print ".SS " escape($0)
    next
}
/^(Commands|Options|Examples):$/ { set_literal(0); section = $1; next }
section == "Commands:" { next }
section == "Options:" {
    if ($1 == "--help" || !NF)
        next
    if (/^  --/) {
        has_value = $2 ~ /^[A-Z][A-Zx,.]*$/
        print ".TP"
        print has_value ? ".BI " escape($1) " \" " $2 "\"" : ".B " escape($1)
        $1 = ""
        if (has_value)
            $2 = ""
    }
    prose($0)
    next
}
!NF { new_paragraph = 1; next }
/^  / { set_literal(1); print escape(substr($0, 3)); new_paragraph = 1; next }
{
    set_literal(0)
    if (new_paragraph)
        print ".PP"
    new_paragraph = 0
    prose($0)
}
END { set_literal(0) }
