ci_pipeline:
  intents:
    rerun:
      aliases: "retry | run_again"
      description: "run a build again"
      messages: "flaky, retry | kick it again | rerun failed jobs"
      with_negation: "it wasn't my change, try again"
      negated: "It's a real failure, so there is no point rerunning it. | stop retrying"
    cancel_build:
      aliases: "abort | stop_build"
      description: "cancel a running build"
      messages: "abort 4410 | pushed wrong branch, stop it | kill build"
      with_negation: "don't need that run now, end it"
      negated: "it's slow but don't cancel | I didn't abort that and don't want to"
    why_failed:
      aliases: "failure_reason | explain"
      description: "ask why a build failed"
      messages: "what broke | why red | which test failed"
      with_negation: "don't rerun, tell me what went wrong"
      negated: "I know why it failed, no explanation"
    skip_tests:
      aliases: "no_tests | bypass"
      description: "build without running tests"
      messages: "docs only, bypass the suite | skip tests | build straight through"
      with_negation: "don't run the tests this time"
      negated: "never skip tests on main | I'm not asking to bypass them"
    clear_cache:
      aliases: "purge_cache | clean"
      description: "clear the build cache"
      messages: "stale deps, flush it | bust the cache | clean cache"
      with_negation: "cache isn't valid, wipe it"
      negated: "takes an hour to rebuild, don't clear the cache | no purge"
    add_secret:
      aliases: "set_variable | secret"
      description: "add a secret variable"
      messages: "store the deploy token | new env secret | set API_KEY"
      with_negation: "the job doesn't have the token, add it"
      negated: "don't store that, it's my personal key | no new secrets"
  out_of_scope: "build a shed | tv reruns | tell me a secret | geocache | oil pipeline | write the tests | minutes pricing | green! | yaml"
note_taking_app:
  intents:
    new_note:
      aliases: "create | jot"
      description: "create a note"
      messages: "jot this: gate is 4 wide | blank page | new note on the meeting"
      with_negation: "don't let me forget this idea, write it down"
      negated: "thinking aloud, don't write that down | no note"
    delete_note:
      aliases: "remove | trash"
      description: "delete a note"
      messages: "bin the old draft | delete this | remove monday's note"
      with_negation: "I don't need that one now"
      negated: "don't delete it, I was scrolling | that note's not for the trash"
    pin:
      aliases: "favourite | keep_on_top"
      description: "pin a note to the top"
      messages: "keep this at the top | pin it | star that"
      with_negation: "I can never find this, stick it up top"
      negated: "no need to pin it | I didn't want it starred"
    lock_note:
      aliases: "protect | password"
      description: "lock a note with a password"
      messages: "put a password on my diary | lock this | protect note"
      with_negation: "nobody else should read this"
      negated: "don't lock it, I'll forget the code | without a password please"
    summarize:
      aliases: "tldr | shorten"
      description: "summarize a note"
      messages: "gist please | boil it down | tldr"
      with_negation: "no time to read it all, key points"
      negated: "I don't want a summary | stop summarizing"
    search:
      aliases: "find | lookup"
      description: "search the notes"
      messages: "where did I write about boilers | find lease | notes mentioning Sara"
      with_negation: "can't find my packing note"
      negated: "found it, don't search"
  out_of_scope: "ten pound note | safety pin | lock the car | search and rescue | print the note | change paper colour | stylus advice | hmm | todo"
ecommerce_backoffice:
  intents:
    fulfil:
      aliases: "ship_order | mark_shipped"
      description: "mark an order as shipped"
      messages: "1042 went out today | fulfil all paid | mark shipped"
      with_negation: "nothing left to pack on 1042, it's gone"
      negated: "it's still on the bench, don't mark it shipped | not fulfilled yet"
    hold_order:
      aliases: "hold | flag_fraud"
      description: "put an order on hold"
      messages: "looks dodgy, hold it | pause 1050 | freeze that order"
      with_negation: "don't let 1050 go out till I check"
      negated: "she's a regular, no hold | don't freeze it"
    create_coupon:
      aliases: "discount_code | promo"
      description: "create a discount code"
      messages: "SPRING10 for ten percent | make a free shipping code | new promo"
      with_negation: "we've no code for the newsletter, make one"
      negated: "no more coupons | I've dropped the promo idea"
    disable_coupon:
      aliases: "expire_code | kill_promo"
      description: "disable a discount code"
      messages: "code leaked, kill it | expire SPRING10 | turn off promo"
      with_negation: "that code shouldn't work any more"
      negated: "don't disable it until midnight | I never said expire it"
    hide_product:
      aliases: "unlist | hide"
      description: "hide a product from the shop"
      messages: "take the red mug off the site | unlist it | hide sold out"
      with_negation: "customers shouldn't see that yet"
      negated: "don't hide it, we take backorders | not to be unlisted"
    sales:
      aliases: "revenue | report"
      description: "see sales figures"
      messages: "how'd we do today | revenue this week | best seller"
      with_negation: "we haven't beaten last month?"
      negated: "don't show me sales"
  out_of_scope: "fulfil my dreams | ship in a bottle | cow hide | january sales near me | change shop theme | find suppliers | duplicate a product | kerching | sku"
school_lms_teacher:
  intents:
    release_grades:
      aliases: "publish_marks | post_grades"
      description: "show grades to students"
      messages: "let them see their marks | post quiz 3 scores | release"
      with_negation: "no more to mark, put them out"
      negated: "moderation isn't done, don't release grades | students mustn't see marks yet"
    create_assignment:
      aliases: "set_work | new_task"
      description: "set an assignment"
      messages: "essay due friday for 9B | set chapter 4 questions | new homework"
      with_negation: "they have no work for next week, set some"
      negated: "no assignment this week | don't set it yet"
    allow_late:
      aliases: "reopen | accept_late"
      description: "accept late work"
      messages: "reopen it for Jamal | let stragglers submit | allow late"
      with_negation: "she couldn't upload, let her hand in"
      negated: "I won't accept late work | do not reopen it"
    plagiarism:
      aliases: "similarity | check_copying"
      description: "check work for copying"
      messages: "these two look identical, check | run similarity | was this copied"
      with_negation: "this doesn't sound like him, scan it"
      negated: "drafts only, skip the plagiarism check | I'm not accusing anyone so don't scan"
    message_parents:
      aliases: "contact_home | notify_parents"
      description: "send a message to parents"
      messages: "email home about the missing work | tell parents about friday | contact his mum"
      with_negation: "parents don't know about the test, tell them"
      negated: "don't contact home, I've spoken to him | leave the parents out of it"
    missing_work:
      aliases: "who_owes | not_submitted"
      description: "list students who have not handed in work"
      messages: "who still owes the essay | outstanding submissions | missing list"
      with_negation: "who hasn't handed in"
  out_of_scope: "steel grades | press release | variable assignment | late night bus | mark the essays for me | seating chart | staff room gossip | marking ugh | 9B"
network_firewall:
  intents:
    open_port:
      aliases: "allow | permit"
      description: "allow traffic on a port"
      messages: "open 443 to the web tier | allow ssh from the office | permit 5432"
      with_negation: "app can't reach the db, allow it"
      negated: "do not open 3389 | security said no, so don't allow it"
    close_port:
      aliases: "deny | shut_port"
      description: "block traffic on a port"
      messages: "shut 23 | deny ftp | close 8080"
      with_negation: "telnet shouldn't be reachable"
      negated: "don't close 25, mail needs it | I wasn't asking to deny that"
    block_address:
      aliases: "ban_ip | blacklist"
      description: "block an address"
      messages: "ban that scanner | drop everything from that host | blacklist the ip"
      with_negation: "don't let that address in again"
      negated: "that's our monitor, don't ban it | no blocking"
    list_rules:
      aliases: "show_rules | ruleset"
      description: "list the firewall rules"
      messages: "what's open | dump the ruleset | show rules"
      with_negation: "don't change anything, list them"
    commit:
      aliases: "apply | push_config"
      description: "apply pending changes"
      messages: "push the config | make it take effect | commit"
      with_negation: "no mistakes in the diff, apply"
      negated: "change freeze, don't commit | hold off applying"
    disable_firewall:
      aliases: "turn_off | disable"
      description: "turn the firewall off"
      messages: "switch it off for a test | disable filtering | firewall off"
      with_negation: "we don't need it on the lab box, off"
      negated: "never disable the firewall | debug it without turning it off"
  out_of_scope: "port of dover | usb port broken | rules of cricket | commit a crime | home address | fireplace wall | renew support licence | packets | tcp"
video_doorbell:
  intents:
    live_view:
      aliases: "show_door | camera"
      description: "see the camera live"
      messages: "who's at the door | show porch | live feed"
      with_negation: "can't get up, show me who it is"
      negated: "I know who it is, don't open the camera | no live view"
    save_clip:
      aliases: "keep_video | download"
      description: "save a recorded clip"
      messages: "keep that fox video | download the 3pm one | save clip"
      with_negation: "don't let that one expire"
      negated: "not worth saving | don't download it"
    delete_clip:
      aliases: "erase | remove_video"
      description: "delete a recorded clip"
      messages: "erase me in my dressing gown | delete today's | remove clip"
      with_negation: "I don't want that on there"
      negated: "that's evidence, do not delete | I didn't say erase"
    mute_chime:
      aliases: "silence | chime_off"
      description: "silence the chime"
      messages: "baby's down, silence the bell | chime off | mute it"
      with_negation: "don't ring for the next hour"
      negated: "expecting a parcel so don't mute it | no silencing"
    less_sensitive:
      aliases: "fewer_alerts | motion_down"
      description: "make motion detection less sensitive"
      messages: "every car sets it off | fewer motion alerts | turn sensitivity down"
      with_negation: "I don't need to know about every cat"
      negated: "don't lower the sensitivity | I'm not asking for fewer alerts"
    share_police:
      aliases: "send_to_police | share"
      description: "share a clip with the police"
      messages: "send that to the officer | give police last night's video | share for the case"
      with_negation: "police haven't seen it, send it"
      negated: "never share my video with police | I don't consent to that"
  out_of_scope: "paper clip | wind chime | sensitive teeth | sea view | unlock the door | paint the door | mount on brick how | ding dong | hd"
rental_host_dashboard:
  intents:
    accept_guest:
      aliases: "approve | accept"
      description: "accept a booking request"
      messages: "approve the couple for may | let them stay | accept"
      with_negation: "no red flags, confirm them"
      negated: "don't accept until he answers | I haven't approved that request"
    decline_guest:
      aliases: "reject | decline"
      description: "decline a booking request"
      messages: "sounds like a party, turn it down | reject | decline Tom"
      with_negation: "I don't want them, say no"
      negated: "don't decline, I'm checking dates | not rejecting her"
    block_dates:
      aliases: "close_calendar | unavailable"
      description: "make dates unavailable"
      messages: "family's using it at easter | block august | close next weekend"
      with_negation: "no guests 3rd to 9th"
      negated: "builder cancelled so don't block it | no dates need closing"
    instant_book:
      aliases: "auto_accept | instant"
      description: "let guests book without approval"
      messages: "auto accept everyone | instant book on | skip my approval"
      with_negation: "I don't want to vet each one"
      negated: "never turn on instant book | I don't want auto accept"
    claim_damage:
      aliases: "damage | charge_guest"
      description: "charge a guest for damage"
      messages: "they broke the table, bill them | claim for the carpet | damage request"
      with_negation: "tv doesn't work since they left, charge them"
      negated: "it's one glass, I won't claim | don't charge them"
    allow_pets:
      aliases: "pet_friendly | pets"
      description: "allow pets at the property"
      messages: "dogs welcome now | make it pet friendly | allow pets"
      with_negation: "I don't mind animals, update it"
      negated: "no pets | don't list it as pet friendly"
  out_of_scope: "instant coffee | medjool dates | guest wifi on my router | brain damage | buy another flat | decorate tips | host a podcast | superhost! | 2 nights"
transcription_tool:
  intents:
    transcribe:
      aliases: "to_text | transcript"
      description: "turn a recording into text"
      messages: "type up this interview | audio to text | transcribe"
      with_negation: "can't listen now, give me the text"
      negated: "wrong file, don't transcribe it | no transcript"
    label_speakers:
      aliases: "diarize | who_spoke"
      description: "mark who said what"
      messages: "split by speaker | tag the two voices | add names"
      with_negation: "can't tell who's talking"
      negated: "it's anonymous so no speaker labels | don't name them"
    remove_fillers:
      aliases: "clean_up | ums"
      description: "remove filler words"
      messages: "lose the ums | clean read | strip fillers"
      with_negation: "I don't want every er and like"
      negated: "verbatim, don't remove fillers | no cleanup"
    timestamps:
      aliases: "timecodes | add_times"
      description: "add timestamps"
      messages: "timecode every paragraph | add times | mark each minute"
      with_negation: "don't know where quotes fall, add times"
      negated: "without timestamps | I didn't ask for timecodes"
    redact:
      aliases: "hide_names | anonymize"
      description: "remove personal details"
      messages: "black out names | anonymise | mask phone numbers"
      with_negation: "nobody should be identifiable"
      negated: "don't redact anything | no masking needed"
    poor_accuracy:
      aliases: "errors | bad_transcript"
      description: "report an inaccurate transcript"
      messages: "this is gibberish | half the words wrong | mangled my accent"
      with_negation: "that's not what I said"
      negated: "accuracy isn't a problem"
  out_of_scope: "bluetooth speakers | lip fillers | postage stamps | dna transcription | dub it in french | record a call | typing jobs | um | mp3"
equipment_tracker:
  intents:
    check_out_asset:
      aliases: "take | sign_out"
      description: "sign out a piece of equipment"
      messages: "taking camera 3 | sign the projector out to me | grab tripod"
      with_negation: "nobody has the drone so I'm taking it"
      negated: "only looking, don't sign it out | I'm not taking it"
    check_in_asset:
      aliases: "return | sign_in"
      description: "return a piece of equipment"
      messages: "camera's back on the shelf | returning mic | check in 44"
      with_negation: "I don't have it now, it's back"
      negated: "don't check it in, it's in my car | not returned yet"
    who_has:
      aliases: "holder | locate"
      description: "ask who has a piece of equipment"
      messages: "who's got the big lens | where's laptop 9 | holder of 44"
      with_negation: "it's not on the shelf, who took it"
      negated: "I know who has it"
    mark_lost:
      aliases: "lost | missing"
      description: "mark equipment as lost"
      messages: "left it in a taxi | write the charger off as lost | gone missing"
      with_negation: "can't find it anywhere, flag it"
      negated: "don't mark it lost, I'm still looking | it's not missing"
    calibrate:
      aliases: "calibration | service"
      description: "send equipment for calibration"
      messages: "meter is due cal | send the level off | recalibrate"
      with_negation: "it doesn't read true, send it"
      negated: "we need it this week, don't send it off | no calibration"
    retire:
      aliases: "dispose | decommission"
      description: "retire old equipment"
      messages: "scrap the old scanner | retire 12 | end of life it"
      with_negation: "it's no use now, take it off the register"
      negated: "it still works, don't retire it | not for disposal"
  out_of_scope: "hotel check in time | lost in the woods | retirement party | asset allocation | buy a new camera | how to use the drone | label colours | got it | tag"
customer_feedback_portal:
  intents:
    suggest_feature:
      aliases: "idea | feature_request"
      description: "suggest a feature"
      messages: "would love a dark mode | please add csv export | idea: bulk edit"
      with_negation: "there's no way to undo and there should be"
      negated: "this isn't a feature request | don't log it as an idea"
    report_bug:
      aliases: "bug | broken"
      description: "report a bug"
      messages: "save button crashes it | totals are off by one | found a bug"
      with_negation: "search doesn't return anything"
      negated: "not a bug, user error | don't file it, it works now"
    upvote:
      aliases: "vote | plus_one"
      description: "vote for an existing idea"
      messages: "+1 on offline mode | add my vote | upvote that"
      with_negation: "can't live without that one, vote for it"
      negated: "I wouldn't vote for that | don't count me as a vote"
    roadmap:
      aliases: "whats_coming | planned"
      description: "ask what is planned"
      messages: "what's next | is sso coming | roadmap"
      with_negation: "why isn't the api out yet, when is it due"
      negated: "I'm not asking about the roadmap"
    join_beta:
      aliases: "early_access | beta"
      description: "join the beta programme"
      messages: "let me test new stuff | early access pls | opt in beta"
      with_negation: "I don't mind bugs, give me the preview"
      negated: "don't put us on the beta | we can't risk early access"
    leave_beta:
      aliases: "back_to_stable | opt_out"
      description: "leave the beta programme"
      messages: "back to stable please | get me off the preview | exit beta"
      with_negation: "I don't want to be a tester any more"
      negated: "it's buggy but don't take me off the beta | not opting out"
  out_of_scope: "bed bugs | road map of france | betta fish | vote for mayor | feature film | refund my plan | hire me | neat | v2"
smart_blinds:
  intents:
    open_blinds:
      aliases: "raise | up"
      description: "open the blinds"
      messages: "let the sun in | blinds up | open kitchen"
      with_negation: "can't see out, raise them"
      negated: "I'm getting dressed, don't open them | no, not up"
    close_blinds:
      aliases: "lower | down"
      description: "close the blinds"
      messages: "glare on my screen | blinds down | shut bedroom"
      with_negation: "don't want the neighbours looking in"
      negated: "plant's on the sill, don't lower it | I didn't say close"
    position:
      aliases: "status | are_they_open"
      description: "ask whether the blinds are open"
      messages: "are the lounge ones down | did I shut them | blind status"
      with_negation: "I didn't leave them open did I"
    sunrise_schedule:
      aliases: "automate | schedule"
      description: "open the blinds automatically each morning"
      messages: "up at dawn daily | open at 7 on weekdays | automate mornings"
      with_negation: "I don't want to do it by hand each morning"
      negated: "I work nights, no morning schedule | don't automate them"
    recalibrate:
      aliases: "set_limits | calibrate"
      description: "reset the blinds' end positions"
      messages: "stops short of the sill, reset limits | recalibrate | relearn top and bottom"
      with_negation: "they don't line up, calibrate"
      negated: "limits are fine, don't recalibrate | no reset"
    pair_remote:
      aliases: "add_remote | pair"
      description: "pair a remote control"
      messages: "link the new clicker | pair remote | add second controller"
      with_negation: "this remote isn't linked yet"
      negated: "don't pair that, it's next door's | I'm not adding a remote"
  out_of_scope: "blind date | open the garage | pair of socks | remote jobs | wash the slats | order in grey | yoga position | whirr | half"
online_whiteboard:
  intents:
    clear_board:
      aliases: "erase_all | wipe"
      description: "erase everything on the board"
      messages: "blank slate | wipe it all | clear"
      with_negation: "we don't need any of this, erase it"
      negated: "nobody clear the board! | I haven't copied it, don't wipe"
    start_vote:
      aliases: "dot_vote | poll"
      description: "start a vote"
      messages: "3 dots each, go | let's vote on these | start poll"
      with_negation: "we can't agree so put it to a vote"
      negated: "no voting yet | let's not do a poll"
    group_notes:
      aliases: "cluster | organize"
      description: "group similar sticky notes"
      messages: "cluster by theme | tidy the stickies into groups | affinity map"
      with_negation: "these aren't organised, group them"
      negated: "don't rearrange the stickies | no clustering"
    lock_board:
      aliases: "freeze | read_only"
      description: "stop others from editing the board"
      messages: "freeze it | view only now | lock board"
      with_negation: "don't let anyone move things"
      negated: "don't lock it, people are adding | not read only yet"
    export:
      aliases: "pdf | download"
      description: "export the board"
      messages: "pdf of this | save as image | export"
      with_negation: "boss can't log in, give me a file"
      negated: "no export needed | don't download it"
    summon:
      aliases: "follow_me | bring_everyone"
      description: "bring everyone to one's view"
      messages: "everyone over here | follow me | pull them to my frame"
      with_negation: "they can't find where I am, bring them"
      negated: "don't drag everyone over | I'm not summoning anyone"
  out_of_scope: "board of directors | whiteboard markers | group discount | summon a demon | draw a cat | add a template | licence cost | whoa | zoom"
