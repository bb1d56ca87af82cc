# Drives Firefox through Marionette, on a port of the loopback interface that
# the system chooses.  See browser.tcl.

namespace eval firefox {
    variable process
    variable socket
    variable last_id 0
    # What WebDriver calls the keys that type nothing.
    variable codes {Backspace E003 Tab E004 Enter E006 Escape E00C End E010
                    ArrowLeft E012 ArrowUp E013 ArrowRight E014 ArrowDown E015}
    # The first keep it off the network.  The others save time.
    variable preferences {
        network.dns.disabled true
        network.trr.mode 5
        network.proxy.type 0
        network.captive-portal-service.enabled false
        network.connectivity-service.enabled false
        services.settings.server {"data:,#remote-settings-dummy/v1"}
        marionette.port 0
        browser.preonboarding.enabled false
        browser.newtabpage.enabled false
        browser.newtab.preload false
        dom.ipc.processPrelaunch.enabled false
        general.smoothScroll false
        toolkit.legacyUserProfileCustomizations.stylesheets true
    }
}

# A message is its length in bytes, a colon and JSON.
proc firefox::next_message {} {
    variable socket

    set length ""
    while {[set character [read $socket 1]] ne ":"} {
        if {[eof $socket]} {
            error "the browser has ended; see browser.log"
        }
        append length $character
    }
    return [encoding convertfrom utf-8 [read $socket $length]]
}

# Call METHOD with the JSON members PARAMETERS, and return the reply.
proc firefox::call {method {parameters ""}} {
    variable socket
    variable last_id

    set message [encoding convertto utf-8 "\[0,[incr last_id],\"$method\",{$parameters}\]"]
    puts -nonewline $socket [string length $message]:$message
    flush $socket
    set reply [next_message]
    if {![string match "?1,$last_id,null,*" $reply]} {
        error "$method: $reply"
    }
    return $reply
}

proc firefox::write_profile {} {
    variable preferences

    file mkdir firefox/chrome
    set file [open firefox/user.js w]
    dict for {name value} $preferences {
        puts $file "user_pref(\"$name\", $value);"
    }
    close $file
    # Without its toolbars, the window can be as narrow as a phone.
    set file [open firefox/chrome/userChrome.css w]
    puts $file {:root { min-width: 0 !important; }
                #navigator-toolbox { display: none !important; }}
    close $file
}

proc firefox::launch {} {
    variable process
    variable socket

    write_profile
    set process [open [list | sh -c {
        HOME=$PWD TZ=UTC MOZ_DISABLE_NONLOCAL_CONNECTIONS=1 MOZ_CRASHREPORTER_DISABLE=1 \
            exec timeout 900 firefox-esr --headless --marionette --no-remote \
            --profile firefox about:blank 3>&1 > browser.log 2>&1
    }]]
    fconfigure $process -blocking 0
    set port_file firefox/MarionetteActivePort
    while {![file exists $port_file] || [file size $port_file] == 0} {
        read $process
        if {[eof $process]} {
            error "the browser has ended; see browser.log"
        }
        after 100
    }
    set file [open $port_file]
    set socket [socket 127.0.0.1 [string trim [read $file]]]
    close $file
    fconfigure $socket -translation binary
    next_message
    call WebDriver:NewSession {"timeouts":{"script":600000}}
}

proc firefox::quit {} {
    variable process
    variable socket

    if {[catch {call Marionette:Quit}]} {
        catch {exec kill {*}[pid $process]}
    }
    catch {close $socket}
    fconfigure $process -blocking 1
    catch {close $process}
}

proc firefox::evaluate {promise} {
    return [browser::member [call WebDriver:ExecuteScript \
        "\"script\":[browser::quoted "return $promise"],\"args\":\[\]"] value]
}

proc firefox::navigate {url} {
    call WebDriver:Navigate "\"url\":[browser::quoted $url]"
}

proc firefox::set_screen {width height pointer} {
    call WebDriver:SetWindowRect "\"width\":$width,\"height\":$height"
}

proc firefox::perform {device actions} {
    call WebDriver:PerformActions "\"actions\":\[{$device,\"actions\":\[[join $actions ,]\]}\]"
}

proc firefox::send_keys {keys} {
    variable codes

    set actions {}
    foreach key $keys {
        set value [expr {[dict exists $codes $key] ? "\"\\u[dict get $codes $key]\""
                         : [browser::quoted $key]}]
        foreach type {keyDown keyUp} {
            lappend actions "{\"type\":\"$type\",\"value\":$value}"
        }
    }
    perform {"type":"key","id":"keys"} $actions
}

proc firefox::send_click {pointer x y} {
    perform "\"type\":\"pointer\",\"id\":\"$pointer\",\
             \"parameters\":{\"pointerType\":\"$pointer\"}" \
        [list "{\"type\":\"pointerMove\",\"x\":$x,\"y\":$y}" \
             {{"type":"pointerDown","button":0}} {{"type":"pointerUp","button":0}}]
}

proc firefox::send_move {x y} {
    perform {"type":"pointer","id":"mouse","parameters":{"pointerType":"mouse"}} \
        [list "{\"type\":\"pointerMove\",\"x\":$x,\"y\":$y}"]
}

proc firefox::capture {} {
    return [browser::member [call WebDriver:TakeScreenshot {"full":false}] value]
}
