# Uses a browser as a reader does, for the tests and the benchmark of the page.
# chromium.tcl and firefox.tcl each speak one browser's protocol.  Neither
# browser can resolve a name, so it reaches no host.

namespace eval browser {
    # "chromium" or "firefox", while one runs.
    variable kind
    # "mouse" or "touch".
    variable pointer
}

source [file dirname [info script]]/chromium.tcl
source [file dirname [info script]]/firefox.tcl

proc browser::quoted {text} {
    return \"[string map {\\ \\\\ \" \\\" \n \\n} $text]\"
}

# Return the first member called NAME in a JSON REPLY, which has no escapes.
proc browser::member {reply name} {
    if {![regexp "\"$name\":\"?(\[^\",\}\]*)" $reply -> value]} {
        error "no $name in $reply"
    }
    return $value
}

# Call the procedure NAME of the browser that runs.
proc browser::drive {name args} {
    variable kind

    return [::${kind}::$name {*}$args]
}

proc browser::start {browser} {
    variable kind $browser

    drive launch
    use_screen 1280 800
}

proc browser::stop {} {
    drive quit
}

proc browser::use_screen {width height {device mouse}} {
    variable pointer $device

    drive set_screen $width $height $device
    settle
}

# Return the value of the JavaScript EXPRESSION, as text.
proc browser::value {expression} {
    set text [drive evaluate "(async () => encodeURIComponent(await ($expression)))()"]
    return [encoding convertfrom utf-8 [subst -nocommands -novariables \
                                            [string map {% \\u00} $text]]]
}

# Wait until the page has drawn what it was asked to.  It is an error if its
# script has thrown.
proc browser::settle {} {
    set thrown [value {(async () => {
        for (let i = 0; i < 3; i++)
            await new Promise(requestAnimationFrame);
        return document.querySelector("main > .failure")?.textContent ?? "";
    })()}]
    if {$thrown ne ""} {
        error $thrown
    }
}

# Open the file PATH afresh, at the address FRAGMENT.
proc browser::visit {path {fragment ""}} {
    drive navigate about:blank
    drive navigate file://[file normalize $path]$fragment
    value {document.readyState === "complete"
           || new Promise(done => addEventListener("load", done))}
    settle
}

# Put another FRAGMENT in the address bar.
proc browser::go {fragment} {
    value "location.hash = [quoted $fragment]"
    settle
}

# Press each of KEYS: a character, or the name of a key.
proc browser::press {args} {
    drive send_keys $args
    settle
}

proc browser::type {text} {
    press {*}[split $text ""]
}

# Return a point on the first element that matches SELECTOR and whose text
# starts with TEXT.
proc browser::point_on {selector text} {
    return [value "(() => {
        const target = Array.from(document.querySelectorAll([quoted $selector]))
            .find(one => one.textContent.startsWith([quoted $text]));
        if (!target)
            throw new Error('Nothing to click: ' + [quoted "$selector $text"]);
        target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        const box = target.getClientRects()\[0\];
        return \[box.x + Math.min(box.width / 2, 20), box.y + box.height / 2\]
            .map(Math.floor).join(' ');
    })()"]
}

# Click or tap on such an element.
proc browser::click {selector {text ""}} {
    variable pointer

    drive send_click $pointer {*}[point_on $selector $text]
    settle
}

proc browser::hover {selector {text ""}} {
    drive send_move {*}[point_on $selector $text]
    settle
}

# Scroll the view to so many PIXELS from its top.
proc browser::scroll {pixels} {
    value "document.querySelector('.scroller').scrollTop = $pixels"
    settle
}

proc browser::back {} {
    value {new Promise(done => {
        addEventListener("popstate", done);
        history.back();
    })}
    settle
}

proc browser::screenshot {path} {
    set file [open $path wb]
    puts -nonewline $file [binary decode base64 [drive capture]]
    close $file
}
