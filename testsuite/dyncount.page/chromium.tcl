# Drives Chromium through its DevTools pipe.  See browser.tcl.

namespace eval chromium {
    variable pipe
    variable session
    variable last_id 0
    # Key codes, for keys that type nothing.
    variable codes {Backspace 8 Tab 9 Enter 13 Escape 27 End 35 ArrowLeft 37
                    ArrowUp 38 ArrowRight 39 ArrowDown 40}
}

proc chromium::next_message {} {
    variable pipe

    set message ""
    while {[set character [read $pipe 1]] ne "\0"} {
        if {[eof $pipe]} {
            error "the browser has ended; see browser.log"
        }
        append message $character
    }
    return $message
}

# Call METHOD with the JSON members PARAMETERS, and return the reply.  A script
# that throws meanwhile is an error.
proc chromium::call {method {parameters ""}} {
    variable pipe
    variable session
    variable last_id

    set target [expr {[regexp {^(Browser|SystemInfo|Target)\.} $method] ? ""
                      : "\"sessionId\":\"$session\","}]
    puts -nonewline $pipe "{\"id\":[incr last_id],$target\"method\":\"$method\",\
        \"params\":{$parameters}}\0"
    flush $pipe
    while {1} {
        set message [next_message]
        if {[regexp {"exceptionDetails":|^."id":\d+,"error":} $message]} {
            error "$method: [regsub -all {data:text/javascript,[^"]*} $message {}]"
        }
        if {[string match "?\"id\":$last_id,*" $message]} {
            return $message
        }
    }
}

proc chromium::launch {} {
    variable pipe
    variable session

    set pipe [open [list | sh -c {
        HOME=$PWD TZ=UTC exec timeout 900 chromium --headless --no-sandbox \
            --disable-gpu --disable-background-networking --disable-smooth-scrolling \
            --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir=profile \
            --remote-debugging-pipe about:blank 3<&0 4>&1 > browser.log 2>&1
    }] r+]
    fconfigure $pipe -encoding utf-8 -translation lf
    set target [browser::member [call Target.createTarget {"url":"about:blank"}] targetId]
    set session [browser::member [call Target.attachToTarget \
                                      "\"targetId\":\"$target\",\"flatten\":true"] sessionId]
    call Runtime.enable
}

proc chromium::quit {} {
    variable pipe

    catch {call Browser.close}
    catch {close $pipe}
}

proc chromium::evaluate {promise} {
    return [browser::member [call Runtime.evaluate \
        "\"expression\":[browser::quoted $promise],\"awaitPromise\":true"] value]
}

proc chromium::navigate {url} {
    call Page.navigate "\"url\":[browser::quoted $url]"
}

proc chromium::set_screen {width height pointer} {
    set is_phone [expr {$pointer eq "touch" ? "true" : "false"}]
    call Emulation.setDeviceMetricsOverride \
        "\"width\":$width,\"height\":$height,\"deviceScaleFactor\":1,\"mobile\":$is_phone"
    call Emulation.setTouchEmulationEnabled "\"enabled\":$is_phone"
}

proc chromium::colour_scheme {scheme} {
    call Emulation.setEmulatedMedia \
        "\"features\":\[{\"name\":\"prefers-color-scheme\",\"value\":\"$scheme\"}\]"
}

proc chromium::send_keys {keys} {
    variable codes

    foreach key $keys {
        set members "\"key\":[browser::quoted $key]"
        if {[dict exists $codes $key]} {
            append members ",\"windowsVirtualKeyCode\":[dict get $codes $key]"
        }
        if {$key eq "Enter"} {
            append members {,"text":"\r"}
        } elseif {[string length $key] == 1} {
            append members ",\"text\":[browser::quoted $key]"
        }
        call Input.dispatchKeyEvent "\"type\":\"keyDown\",$members"
        call Input.dispatchKeyEvent "\"type\":\"keyUp\",$members"
    }
}

proc chromium::send_click {pointer x y} {
    set point "\"x\":$x,\"y\":$y"
    if {$pointer eq "touch"} {
        call Input.dispatchTouchEvent "\"type\":\"touchStart\",\"touchPoints\":\[{$point}\]"
        call Input.dispatchTouchEvent {"type":"touchEnd","touchPoints":[]}
        return
    }
    foreach type {mousePressed mouseReleased} {
        call Input.dispatchMouseEvent \
            "\"type\":\"$type\",$point,\"button\":\"left\",\"clickCount\":1"
    }
}

proc chromium::send_move {x y} {
    call Input.dispatchMouseEvent "\"type\":\"mouseMoved\",\"x\":$x,\"y\":$y"
}

proc chromium::capture {} {
    return [browser::member [call Page.captureScreenshot] data]
}
