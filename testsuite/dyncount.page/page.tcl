# What the tests of the page share: running them in each browser, and reading
# what is on the screen.

load_lib tool.exp
source [file dirname [info script]]/browser.tcl

# A scenario for Chromium, and one for Firefox.  That takes longer to start, so
# its scenario needs the feature `long' unless NEEDS has the word `everywhere'.
proc page_scenario {name needs body} {
    set features [lsearch -all -inline -not $needs everywhere]
    set ::browser_to_use chromium
    uplevel 1 [list scenario $name [list chromium {*}$features] $body]
    if {"everywhere" ni $needs && "long" ni $needs} {
        lappend features long
    }
    set ::browser_to_use firefox
    uplevel 1 [list scenario "$name, in Firefox" [list firefox-esr {*}$features] $body]
}

# Evaluate BODY with the page of `dyncount COMMAND ARGUMENTS' open.
proc in_browser {arguments body {command report}} {
    browser::start $::browser_to_use
    try {
        open_report $arguments "" $command
        uplevel 1 $body
    } finally {
        browser::stop
    }
}

proc open_report {arguments {fragment ""} {command report}} {
    sh "\$DYNCOUNT $command --format html $arguments > page.html"
    browser::visit page.html $fragment
}

# Return a line for each element that matches SELECTOR, with the texts of its
# descendants that match PARTS, or else its own.
proc texts {selector {parts ""}} {
    return [browser::value "Array.from(
        document.querySelectorAll([browser::quoted $selector]),
        one => ([browser::quoted $parts]
                ? Array.from(one.querySelectorAll([browser::quoted $parts])) : \[one\])
            .map(part => part.textContent.trim()).filter(Boolean).join(' | ')
        ).join('\\n')"]
}

proc table_rows {} {
    return [texts {.total, .items .row} {[role=cell]}]
}

proc row_names {} {
    return [split [texts {.items .row > :first-child}] \n]
}

# Return the count and the notes of each line of source that has a count.
proc counted_lines {} {
    return [texts {.line:has(.count:not(:empty), .line-notes)} \
                {.count, .number, .line-notes > *}]
}

proc frames {{kind ""}} {
    return [browser::value "Array.from(document.querySelectorAll('.frames button$kind'),
                                       frame => frame.title).join('\\n')"]
}

proc card {title} {
    return [texts ".card\[aria-label=$title\] li" {:scope > *}]
}

proc chosen_line {} {
    return [texts {.line[aria-current] :is(.number, code)}]
}

proc address {} {
    return [browser::value {decodeURIComponent(location.hash)}]
}

proc focused {} {
    return [browser::value {document.activeElement.textContent.trim()}]
}

# Return whether the first element that matches SELECTOR is in the window, and
# nothing covers it.
proc is_in_sight {selector} {
    return [browser::value "(one => {
        const box = one.getBoundingClientRect();
        return one.contains(document.elementFromPoint(box.x + 5, box.y + box.height / 2));
    })(document.querySelector([browser::quoted $selector]))"]
}

# Press Tab until the focus is on TEXT.
proc tab_to {text} {
    for {set presses 0} {[focused] ne $text && $presses < 40} {incr presses} {
        browser::press Tab
    }
    check_equal "Tab reaches $text" [focused] $text
}

proc use_sample {} {
    use_files ../dyncount.tool/sample.json
    write_file app.cc [string repeat "code\n" 10]
}

# Leave in data/ what shop.c counts with these KINDS.
proc run_shop {kinds} {
    use_files shop.c
    sh "\$CC \$PLUGIN [lmap kind $kinds {string cat -fplugin-arg-dyncount- $kind}] \
            shop.c -o shop -L\$BUILT -Wl,--no-as-needed -ldyncount-heap
        \$DYNCOUNT run -o data ./shop"
}

# Return the text of the first element that matches SELECTOR and is in sight
# below the headings.
proc first_in_sight {selector} {
    return [browser::value "Array.from(document.querySelectorAll([browser::quoted $selector]))
        .find(one => {
            const box = one.getBoundingClientRect();
            return one.contains(document.elementFromPoint(box.x + 2, box.y + box.height / 2));
        })?.textContent"]
}

proc page_warnings {} {
    return [texts {main .warning}]
}

# Write to PATH a report of GROUP that has a row for each stack and count of
# COUNTS.  The last word of a stack is the row's name.
proc write_stacks {path group counts} {
    write_report $path [lmap {stack count} $counts {
        set frames [expr {$group eq "calls" ? [lrange $stack 0 end-1] : $stack}]
        subst {"group": "$group", "name": [browser::quoted [lindex $stack end]],
               "count": $count, "stack": \[[join [lmap frame $frames {
                   browser::quoted $frame
               }] ,]\]}
    }]
}
