team_chat_admin:
  intents:
    create_channel:
      aliases: "new_channel | make_room"
      description: "create a channel"
      messages: "spin up #launch | we need a room for the audit | new chanel for design"
      with_negation: "there's nowhere to discuss hiring, make one"
      negated: "please, not another channel | I suggested a channel earlier but let's not create it"
    archive_channel:
      aliases: "close_channel | archive"
      description: "archive a channel"
      messages: "retire #xmas2024 | shut that dead room | archive it"
      with_negation: "no one's posted in a year, close it"
      negated: "it's quiet but don't archive it | I'm against archiving #random"
    invite:
      aliases: "add_member | add"
      description: "add a person to a channel"
      messages: "bring Lou in here | add the new hire to #eng | invite @pat"
      with_negation: "Mei isn't in this channel and should be"
      negated: "it's his surprise party, don't invite him | nobody else is to be added"
    leave_channel:
      aliases: "leave | exit"
      description: "leave a channel"
      messages: "get me out of #sales | I'm off this project, remove me | leave"
      with_negation: "I don't need to be in here"
      negated: "I don't want to leave the channel | don't take me out"
    mute_channel:
      aliases: "mute | silence"
      description: "silence a channel's notifications"
      messages: "too many pings from #general | hush this room | mute"
      with_negation: "I don't want to leave, just stop the pings"
      negated: "never mute #incidents | I wasn't asking to silence it"
    announce:
      aliases: "notify_all | broadcast"
      description: "notify everyone in the workspace"
      messages: "tell the whole company the office is shut | @everyone this | broadcast it"
      with_negation: "make sure nobody misses this, ping all"
      negated: "do NOT ping everyone | it's not worth a broadcast"
  out_of_scope: "change the tv channel | english channel swim | annual leave | wedding invite wording | rename the channel | custom emoji | announce my train stop | +1 | thread"
spreadsheet_helper:
  intents:
    sort:
      aliases: "order_rows | sort_by"
      description: "sort rows"
      messages: "biggest first | a to z by surname | order by date"
      with_negation: "these aren't in order, fix that"
      negated: "don't sort it, the order matters | leave the rows unsorted"
    filter:
      aliases: "show_only | narrow"
      description: "show only the rows that match a condition"
      messages: "only the Texas ones | just rows over 500 | filter to open"
      with_negation: "hide anything that isn't from 2026"
      negated: "no filter, please | I don't want it filtered"
    delete_rows:
      aliases: "remove_rows | delete"
      description: "delete rows"
      messages: "get rid of 10 to 14 | remove the blank lines | delete last row"
      with_negation: "I don't need the test rows"
      negated: "don't delete any rows | tidy it without removing rows"
    chart:
      aliases: "graph | plot"
      description: "make a chart"
      messages: "bar graph of sales | visualise this | pie by region"
      with_negation: "can't see the trend, plot it"
      negated: "I didn't ask for a chart | no graphs"
    formula_error:
      aliases: "broken_formula | fix_error"
      description: "get help with a formula that gives an error"
      messages: "getting #REF everywhere | vlookup returns n/a | circular reference warning"
      with_negation: "my sum doesn't work"
      negated: "the formula isn't broken, leave it"
    protect:
      aliases: "lock_cells | read_only"
      description: "stop others from editing cells"
      messages: "lock column B | make the header read only | protect sheet"
      with_negation: "don't let anyone change the totals"
      negated: "don't lock it, they need to type in it | no protection"
  out_of_scope: "sort out my life | oil filter | rowing club | chart toppers | baby formula | insert a picture | who made this file | A1 | oops"
ml_training_platform:
  intents:
    launch_job:
      aliases: "train | start_run"
      description: "start a training run"
      messages: "kick off the sweep | train with lr 3e-4 | launch config b"
      with_negation: "no errors in the dry run, launch it"
      negated: "data's not ready so don't launch | I was showing you the config, not asking to run it"
    stop_job:
      aliases: "kill_run | abort"
      description: "stop a training run"
      messages: "loss is nan, kill it | abort 771 | stop my run"
      with_negation: "it isn't converging, end it"
      negated: "it's 95% done, please don't kill it | let it run, no abort"
    resume_job:
      aliases: "continue | from_checkpoint"
      description: "continue a run from a checkpoint"
      messages: "pick up from step 40k | carry on where it died | resume 771"
      with_negation: "don't start from scratch, use the checkpoint"
      negated: "that checkpoint is corrupt, do not resume | not worth continuing"
    job_metrics:
      aliases: "progress | loss"
      description: "see how a run is doing"
      messages: "val accuracy so far | what epoch is it on | loss curve"
      with_negation: "it hasn't diverged has it"
    more_quota:
      aliases: "request_gpus | quota"
      description: "ask for more compute quota"
      messages: "need 8 more gpus | raise my limit | out of hours, top up"
      with_negation: "my allocation isn't enough"
      negated: "we don't need more quota | withdraw that, no extra gpus"
    delete_checkpoints:
      aliases: "cleanup | purge_artifacts"
      description: "delete saved checkpoints"
      messages: "clear old ckpts | purge artifacts from the sweep | free the disk, remove weights"
      with_negation: "I don't need the intermediate saves"
      negated: "those are for the paper, never delete them | exclude mine from the cleanup"
  out_of_scope: "train times to york | launch party | border checkpoint | go for a run | quota of fish | explain attention | which gpu for gaming | sota | seed"
appointment_software:
  intents:
    block_time:
      aliases: "unavailable | time_block"
      description: "close a period to client bookings"
      messages: "shut friday afternoon to clients | block out lunch | mark me unavailable on the 6th"
      with_negation: "don't let anyone book monday"
      negated: "don't block friday after all | I'm working that day, no block"
    open_slots:
      aliases: "add_availability | open_hours"
      description: "offer more times to clients"
      messages: "open saturday morning | add evening slots | let people book till 8"
      with_negation: "clients can't find a time, add more"
      negated: "I'm not opening sundays | don't add any slots"
    require_deposit:
      aliases: "deposits_on | prepayment"
      description: "make clients pay a deposit"
      messages: "take 20% upfront | deposits for new clients | prepay on"
      with_negation: "no booking without a deposit from now"
      negated: "I don't want to ask for deposits | never charge regulars upfront"
    charge_no_show:
      aliases: "no_show_fee | penalty"
      description: "charge a client who missed an appointment"
      messages: "my 2pm ghosted, charge her | apply missed fee | bill the no-show"
      with_negation: "he didn't turn up, take the fee"
      negated: "her kid was ill, don't charge | let him off the fee"
    ban_client:
      aliases: "blacklist | block_client"
      description: "stop a client from booking"
      messages: "blacklist this man | bar her from booking | ban client"
      with_negation: "I never want him in my chair again"
      negated: "one more chance, don't ban her | I'm not blacklisting anyone"
    todays_clients:
      aliases: "day_view | who_is_next"
      description: "see the day's bookings"
      messages: "who've I got today | next client | how full is tomorrow"
      with_negation: "I don't have anyone at 4 do I"
  out_of_scope: "block paving | open a window | charge my phone | ban on plastic straws | logo on my booking page | raise my prices | hair dye supplier | phew | 2pm"
content_management:
  intents:
    publish_page:
      aliases: "go_live | publish"
      description: "publish a page"
      messages: "make the pricing page live | push the article out | publsh"
      with_negation: "embargo's no longer in force, put it up"
      negated: "It's under embargo until nine, so whatever you do don't publish. | not for publishing yet"
    save_draft:
      aliases: "draft | save"
      description: "save a page without publishing it"
      messages: "keep this for later | save my edits | stash as draft"
      with_negation: "don't publish, only save"
      negated: "don't save that mess | no need to keep a draft"
    restore_version:
      aliases: "revert_page | old_version"
      description: "bring back an earlier version of a page"
      messages: "go back to tuesday's copy | undo Ian's rewrite | revert homepage"
      with_negation: "the new text isn't right, bring back the old"
      negated: "don't revert, I'll patch it | I only wanted to look at the old one, not restore it"
    add_redirect:
      aliases: "redirect | forward_url"
      description: "send an old address to a new page"
      messages: "point /sale to /offers | 301 the old blog | forward that url"
      with_negation: "old link shouldn't 404, send it to the new page"
      negated: "no redirect, let it die | don't forward that path"
    disable_comments:
      aliases: "comments_off | close_comments"
      description: "turn off comments on a page"
      messages: "it's getting nasty, close the thread | comments off | lock replies"
      with_negation: "don't allow comments on this one"
      negated: "don't turn comments off, we want debate | I never asked to close replies"
    broken_links:
      aliases: "link_check | dead_links"
      description: "check for broken links"
      messages: "scan for 404s | any dead urls | run link checker"
      with_negation: "find links that don't work"
      negated: "skip the link check | already scanned, don't run it again"
  out_of_scope: "draft beer | redirect my post to my new house | broken cufflinks | page a doctor | write the article | traffic figures | change site font | lorem ipsum | slug"
email_client_helper:
  intents:
    reply_all:
      aliases: "answer_everyone | reply_to_all"
      description: "reply to everyone on a message"
      messages: "answer the whole thread | tell them all I agree | respond to everybody"
      with_negation: "not just Bob, everyone"
      negated: "for pity's sake don't reply all | I didn't want that going to everyone"
    forward:
      aliases: "send_on | fwd"
      description: "forward a message"
      messages: "pass this to legal | fwd to Ann | send it on to my other address"
      with_negation: "Joe hasn't seen this, send it to him"
      negated: "confidential, do not forward | she has it already so no need to pass it on"
    recall:
      aliases: "unsend | take_back"
      description: "recall a sent message"
      messages: "unsend!!! | wrong person, get it back | recall last mail"
      with_negation: "I didn't mean to send that"
      negated: "don't recall it, that only draws attention | let it stand, no unsend"
    auto_reply_on:
      aliases: "out_of_office | ooo_on"
      description: "turn on an automatic reply"
      messages: "set my OOO till monday | auto respond that I'm away | away message on"
      with_negation: "tell senders I won't be reading mail this week"
      negated: "I'll be checking mail so no out of office | don't set an auto reply"
    auto_reply_off:
      aliases: "ooo_off | back_in_office"
      description: "turn off the automatic reply"
      messages: "I'm back, kill the away message | ooo off | stop auto responding"
      with_negation: "I'm not away any more, turn it off"
      negated: "don't switch off my away message yet | no, it needn't come off"
    report_phishing:
      aliases: "phish | suspicious"
      description: "report a suspicious message"
      messages: "this wants my password, looks dodgy | fake ceo email | flag phish"
      with_negation: "this isn't really from HR, report it"
      negated: "it's genuine, don't report it | that's not phishing"
  out_of_scope: "product recall list | fishing licence | fast forward the video | auto repair | how big is my mailbox | print this email | who invented email | regards | cc"
iot_device_fleet:
  intents:
    provision:
      aliases: "enroll_device | add_device"
      description: "add a new device"
      messages: "onboard these 20 sensors | register gateway 7F | provison new unit"
      with_negation: "this one isn't in the fleet yet, add it"
      negated: "those are returns, don't provision them | hold enrolment"
    decommission:
      aliases: "retire | remove_device"
      description: "permanently retire a device"
      messages: "unit 12 is scrap, retire it | remove from fleet | deregister the old meters"
      with_negation: "we don't use that gateway now, take it off"
      negated: "it's only unplugged, don't decommission | I never asked to retire it"
    push_firmware:
      aliases: "ota | update_devices"
      description: "send a firmware update to devices"
      messages: "roll 3.1 to the canaries | OTA all | flash the new build"
      with_negation: "half aren't on 3.1, update them"
      negated: "3.1 bricks them, do not push | no updates during harvest"
    update_failed:
      aliases: "ota_error | bricked"
      description: "report a failed firmware update"
      messages: "boot loop after the flash | ota stuck at 40% | checksum error on update"
      with_negation: "the update didn't take on six units"
      negated: "update didn't fail, they were asleep"
    offline_devices:
      aliases: "who_is_down | list_offline"
      description: "list devices that are offline"
      messages: "which ones went dark | show disconnected | silent sensors"
      with_negation: "which haven't checked in"
      negated: "I don't need the offline list"
    rotate_keys:
      aliases: "new_credentials | rekey"
      description: "replace devices' credentials"
      messages: "fresh certs for all | rekey the gateways | rotate creds"
      with_negation: "old keys aren't safe, swap them"
      negated: "don't rotate until they're all online | postpone the rekey"
  out_of_scope: "retire at 55 | rotate the photo | push ups | provisional licence | rename a sensor | battery supplier | what is mqtt | beep boop | mac"
accessibility_settings:
  intents:
    captions_on:
      aliases: "subtitles_on | show_captions"
      description: "turn captions on"
      messages: "subtitles please | put the words on screen | cc on"
      with_negation: "can't make out what they're saying, show text"
      negated: "I didn't ask you to turn captions on | no need to enable subtitles"
    captions_off:
      aliases: "subtitles_off | hide_captions"
      description: "turn captions off"
      messages: "lose the subtitles | text is covering the picture, remove | cc off"
      with_negation: "I don't need the captions any more"
      negated: "I'm deaf, never turn captions off | don't hide the subtitles"
    read_aloud:
      aliases: "screen_reader | speak"
      description: "have the screen read aloud"
      messages: "speak this page | read it to me | narrator on"
      with_negation: "I can't see the screen, say it"
      negated: "I'm on a bus, don't read it out | not aloud"
    high_contrast:
      aliases: "contrast | bold_colours"
      description: "use high contrast colours"
      messages: "grey on white is too faint | yellow on black please | more contrast"
      with_negation: "the buttons don't stand out enough"
      negated: "high contrast hurts my eyes so don't | I'd rather not use that mode"
    reduce_motion:
      aliases: "no_animation | still"
      description: "reduce animation"
      messages: "the swooshing makes me queasy | stop things sliding about | less motion"
      with_negation: "no animations please"
      negated: "don't remove the animations, I like them | I wasn't asking for reduced motion"
    reset_settings:
      aliases: "defaults | reset"
      description: "put all settings back to their defaults"
      messages: "back to factory settings | undo all my tweaks | reset"
      with_negation: "I don't know what I changed, put it all back"
      negated: "took me hours, do not reset | fix it without going back to defaults"
  out_of_scope: "funny caption for my photo | compare and contrast essay | motion sickness pills | reset a broken bone | change language | make the cursor a cat | braille books | thx | aa"
feature_flag_service:
  intents:
    enable_flag:
      aliases: "turn_on | flag_on"
      description: "turn a feature flag on"
      messages: "flip new_checkout on | light up dark mode in prod | enable beta_search"
      with_negation: "no blockers left, switch it on"
      negated: "Do not enable new_checkout before the migration. | who said turn it on? not me"
    disable_flag:
      aliases: "turn_off | kill_switch"
      description: "turn a feature flag off"
      messages: "kill beta_search | flip it off now | disable the banner flag"
      with_negation: "users shouldn't be seeing that, off"
      negated: "the flag isn't the cause, don't disable it | no need for the kill switch"
    flag_state:
      aliases: "is_it_on | check_flag"
      description: "ask whether a flag is on"
      messages: "is new_checkout live | state of dark_mode in staging | on or off?"
      with_negation: "don't touch it, just tell me if it's enabled"
    ramp:
      aliases: "rollout_percent | increase_rollout"
      description: "give a feature to a larger share of users"
      messages: "go from 5 to 25% | widen the rollout | half of traffic"
      with_negation: "1% isn't enough data, take it to 10"
      negated: "hold at 5, don't ramp | we're not widening it today"
    delete_flag:
      aliases: "remove_flag | cleanup"
      description: "delete a flag"
      messages: "old_nav is stale, remove it | clean up that toggle | delete flag"
      with_negation: "code doesn't reference it now, delete"
      negated: "old apps still read it so don't delete | not to be cleaned up"
    audit:
      aliases: "who_changed | history"
      description: "see who changed a flag"
      messages: "who flipped it | change log for beta_search | when was it turned off"
      with_negation: "it wasn't me, who enabled it"
      negated: "I don't care who changed it"
  out_of_scope: "flag of peru | wheelchair ramp | turn on the kettle | tax audit | rename the flag | sdk for rust? | pricing tiers | yolo | env"
survey_panel_rewards:
  intents:
    cash_out:
      aliases: "withdraw_rewards | payout"
      description: "cash out earned rewards"
      messages: "send me my 15 | redeem for a gift code | cashout"
      with_negation: "I don't want to wait, pay me now"
      negated: "don't cash out, I'm going for 50 | tapped payout by mistake, I don't want it"
    payout_missing:
      aliases: "no_reward | payout_problem"
      description: "report a reward that has not arrived"
      messages: "cashed out last week, where is it | gift code email is blank | payout lost"
      with_negation: "never got my voucher"
      negated: "it's not missing, was in spam"
    more_surveys:
      aliases: "increase_invites | more"
      description: "get more survey invitations"
      messages: "send me loads more | daily invites pls | up my frequency"
      with_negation: "I'm not getting enough surveys"
      negated: "please don't send more | I didn't ask for extra invites"
    screened_out:
      aliases: "disqualified | why_kicked"
      description: "ask why one was excluded from a survey"
      messages: "20 mins in and it threw me out | why disqualified | booted at the last page"
      with_negation: "why don't I ever qualify"
      negated: "I wasn't screened out"
    track_browsing:
      aliases: "install_meter | passive_tracking"
      description: "join the scheme that records browsing"
      messages: "I'll install the tracker for the bonus | opt in to browsing study | add meter app"
      with_negation: "I don't mind being tracked, sign me up"
      negated: "you may not track my browsing | no tracker, not for any money"
    quit_panel:
      aliases: "leave | close_account"
      description: "leave the panel"
      messages: "I'm out, close it | end my membership | quit"
      with_negation: "it's not worth my time, remove me"
      negated: "been busy but I'm not quitting | don't close my account"
  out_of_scope: "cash machine nearby | solar panel | cracked screen | track my parcel | quit smoking | who buys my answers | run my own survey | boring | 50p"
digital_signage:
  intents:
    show_content:
      aliases: "display | put_on_screen"
      description: "put content on a screen"
      messages: "welcome slide in the lobby | get the sale poster up on all screens | display this"
      with_negation: "the new promo isn't up yet, show it"
      negated: "don't put that on the screens, prices are wrong | that slide's not for display"
    remove_content:
      aliases: "take_off | pull_slide"
      description: "take content off a screen"
      messages: "easter one is still up, pull it | drop slide 4 | remove the old notice"
      with_negation: "stop, that offer's no longer valid, take it down"
      negated: "don't remove the safety slide | I didn't say pull it"
    screen_blank:
      aliases: "dead_screen | fault"
      description: "report a screen that shows nothing"
      messages: "window display is black | lobby tv frozen on logo | screen 3 dead"
      with_negation: "nothing's showing in reception"
      negated: "screen's not dead, cleaner unplugged it"
    dim:
      aliases: "lower_brightness | darker"
      description: "make a screen dimmer"
      messages: "it's blinding at night | brightness to 30 | tone it down"
      with_negation: "it doesn't need to be so bright"
      negated: "don't dim it, the sun's on it | no darker"
    emergency_message:
      aliases: "takeover | evacuate"
      description: "show an emergency message on every screen"
      messages: "evacuation notice everywhere now | trigger takeover | fire message all screens"
      with_negation: "this is not a drill, put the alert up"
      negated: "false alarm, do not trigger the emergency message | we're only testing, no takeover"
    preview:
      aliases: "screenshot | whats_showing"
      description: "see what a screen is showing"
      messages: "what's on in Leeds right now | grab of screen 2 | current slide?"
      with_negation: "I'm not on site, show me what it looks like"
  out_of_scope: "dim sum | sunscreen | playground slide | emergency plumber | design the poster | wall bracket sizes | company takeover news | shiny | hdmi"
online_petition_site:
  intents:
    sign_petition:
      aliases: "sign | add_name"
      description: "sign a petition"
      messages: "add my name to save the library | I support this, sign me | count me in"
      with_negation: "they can't close the pool! put my name down"
      negated: "I was just reading it, don't add my name | I'd never sign that"
    remove_signature:
      aliases: "unsign | retract"
      description: "remove one's signature"
      messages: "take my name off | unsign | signed the wrong one, undo"
      with_negation: "I don't support it any more, remove me"
      negated: "don't remove my signature | I stand by it and am not retracting"
    start_petition:
      aliases: "create | new_petition"
      description: "start a petition"
      messages: "I want to campaign for a crossing | create one about bus cuts | new petiton"
      with_negation: "there's no petition on this so I'll make one"
      negated: "one exists already so I won't start another | don't create it"
    hide_name:
      aliases: "anonymous | private_signature"
      description: "hide one's name from the public list"
      messages: "make me anonymous | keep my signature but hide who I am | initials only"
      with_negation: "I don't want my boss seeing my name"
      negated: "no need to hide my name, I'm proud of it | don't anonymise me"
    signature_count:
      aliases: "how_many | total"
      description: "see how many people have signed"
      messages: "what are we up to | how many signatures | close to 10k?"
      with_negation: "we haven't hit the target yet?"
    declare_victory:
      aliases: "won | close_as_success"
      description: "close a petition as successful"
      messages: "council backed down, mark it won | we did it, close it | victory"
      with_negation: "they're not closing it after all, we won"
      negated: "it's only a delay, don't declare victory | we haven't won"
  out_of_scope: "road sign meanings | start my car | hide and seek | victory in 1945 | edit my petition title | who funds this site | write to my mp | power to the people | name"
