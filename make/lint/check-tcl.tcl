# Usage: expect -f check-tcl.tcl FILE...
# Checks Tcl scripts without running them.  It reports syntax errors, unknown
# commands and subcommands, calls to procedures with the wrong number of
# arguments, and variables that are read but never given a value.
#
# Tcl's own bytecode compiler does the parsing: it lists every command in a
# script, and in the bodies of its control structures.  The procedures are
# known from their definitions in the testsuite.  The argument for a parameter
# called "body" is checked as a script, and the condition of check_true as an
# expression.

set suite [file dirname [info script]]/../../testsuite

# The parameters of each known procedure, starting with those of DejaGnu.
set signatures {
    load_lib file pass message fail message unsupported message
    clone_output message proc {name parameters body} uplevel args
}
set harness_globals {env argv srcdir subdir outdir}
set builtins [info commands]

# Tcl compiles these inline unless they are malformed, or lack braces.
set inline_commands {set incr if for while foreach lmap llength}

set status 0

# Return the text of the file at PATH.  Tcl compiles no body that has a
# continued line, so each continuation becomes a form feed, which is a space to
# Tcl but can still be counted as a line.
proc contents {path} {
    set channel [open $path]
    set text [read $channel]
    close $channel
    return [string map {\\\\ \\\\ \\\n " \f"} $text]
}

proc complain {line message} {
    puts stderr "$::path:$line: $message"
    set ::status 1
}

# Return the line of the character at OFFSET in TEXT, which starts on LINE.
proc line_at {text offset line} {
    return [expr {$line + [regexp -all {[\n\f]} [string range $text 0 $offset-1]]}]
}

# Return each word of COMMAND as it is written, followed by its offset.
proc words_of {command} {
    set words {}
    set start ""
    foreach range [regexp -all -inline -indices {\S+} $command] {
        if {$start eq ""} {
            set start [lindex $range 0]
        }
        set word [string range $command $start [lindex $range 1]]
        if {[info complete "list $word"]} {
            lappend words $word $start
            set start ""
        }
    }
    return $words
}

# Learn the procedures and global variables that the file at PATH defines.
proc learn {path} {
    set text [contents $path]
    foreach {- name rest} [regexp -all -inline -line {^\s*proc (\S+) (.*)} $text] {
        dict set ::signatures [namespace tail $name] \
            [lindex [lindex [words_of $rest] 0] 0]
    }
    foreach {- name} [regexp -all -inline -line {^set (\w+)} $text] {
        lappend ::harness_globals $name
    }
}

proc accepts {parameters count} {
    set is_variadic [expr {[lindex $parameters end] eq "args"}]
    set required [llength [lsearch -all -regexp $parameters {^(?!args$)\S+$}]]
    return [expr {$count >= $required
                  && ($is_variadic || $count <= [llength $parameters])}]
}

# Check COMMAND, a call to the procedure NAME with the words ARGUMENTS.
proc check_call {command name arguments line variables} {
    set parameters [dict get $::signatures [namespace tail $name]]
    if {[lsearch $arguments {{\*}?*}] >= 0} {
        return
    }
    if {![accepts $parameters [expr {[llength $arguments] / 2}]]} {
        complain $line "wrong number of arguments: should be \"$name $parameters\""
        return
    }
    if {$name eq "proc"} {
        set variables [bare_words $command]
    }
    foreach parameter $parameters {word offset} $arguments {
        if {[string index $word 0] ne "\{"} continue
        set start [line_at $command $offset $line]
        if {$parameter eq "body"} {
            check_script [string range $word 1 end-1] $start $variables
        } elseif {$name eq "check_true" && $parameter eq "condition"} {
            check_script "expr $word" $start $variables
        }
    }
}

# IS_CALLED says that Tcl has not compiled COMMAND inline.
proc check_command {command is_called line variables} {
    set arguments [lassign [words_of $command] name -]
    set name [string trimleft $name :]
    set first [lindex $arguments 0]

    if {![regexp {^[-\w:]+$} $name]} {
        return
    }
    if {[dict exists $::signatures [namespace tail $name]]} {
        check_call $command $name $arguments $line $variables
    } elseif {$name ni $::builtins
              && !([string match tcl::* $name] && [namespace which $name] ne "")} {
        complain $line "unknown command \"$name\""
    } elseif {$is_called && $name in $::inline_commands} {
        complain $line "\"$name\" is malformed, or lacks braces"
    } elseif {$name eq "namespace" && $first eq "eval"} {
        check_script [string range $command [lindex $arguments end]+1 end-1] \
            $line $variables
    } elseif {[namespace ensemble exists $name] && [regexp {^\w+$} $first]
              && ![dict exists [namespace ensemble configure $name -map] $first]} {
        complain $line "unknown subcommand \"$name $first\""
    }
}

# Return the names in TEXT that have no dollar sign.  Only those can be the
# variables that it sets, declares or passes by name.
proc bare_words {text} {
    return [regexp -all -inline {\w+} [regsub -all {\$\{?[\w:]+} $text ""]]
}

# Does COMMAND, in the compiled CODE, start by pushing its own name?  One that
# has been compiled inline does not.
proc is_called {code command} {
    set instructions [dict get $code instructions]
    set start [dict get $command codefrom]
    return [expr {[dict exists $instructions $start]
                  && [regexp {^push\d @(\d+)$} [dict get $instructions $start] -> index]
                  && [lindex [dict get $code literals] $index]
                     eq [lindex [words_of [dict get $command script]] 0]}]
}

# Check SCRIPT, which starts on LINE, and may read the VARIABLES.
proc check_script {script line variables} {
    set code [tcl::unsupported::getbytecode lambda [list {} $script]]

    foreach literal [dict get $code literals] {
        if {[dict exists $literal -errorinfo]} {
            complain $line "in the script that starts here: [dict get $literal -errorinfo]"
        }
    }
    foreach variable [dict get $code variables] {
        set name [lindex $variable 1]
        if {[regexp {^\w+$} $name] && $name ni $variables} {
            set use [string first \$$name $script]
            complain [line_at $script $use $line] "\"$name\" is never set"
        }
    }
    foreach command [dict get $code commands] {
        check_command [dict get $command script] [is_called $code $command] \
            [line_at $script [dict get $command scriptfrom] $line] $variables
    }
}

foreach library [glob $suite/lib/*.exp $suite/*/*.tcl] {
    learn $library
}
set known [list $signatures $harness_globals]
foreach path $argv {
    lassign $known signatures harness_globals
    learn $path
    set text [contents $path]
    check_script $text 1 [concat $harness_globals [bare_words $text]]
}
exit $status
