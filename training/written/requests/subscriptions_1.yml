daily_newspaper:
  intents:
    cancel_subscription:
      aliases: "cancel | stop_paper"
      description: "end the subscription"
      messages: "I'm finished with this paper | end my sub | After thirty years as a reader I am sorry to say the time has come to stop."
      with_negation: "I don't wish to subscribe any longer | why can't I just cancel"
      negated: "I never wanted to cancel, keep it coming | don't cancel, I'm staying"
    keep_subscription:
      aliases: "stay | retain"
      description: "carry on with the subscription instead of ending it"
      messages: "ok I'll stay | I never wanted to cancel, keep it coming | don't cancel, I'm staying"
      with_negation: "I'm not leaving after all"
      negated: "don't assume I'm staying, I haven't decided"
    vacation_stop:
      aliases: "suspend | hold_delivery"
      description: "suspend delivery for a period"
      messages: "hold the paper 3rd to 17th | away next week, pause it | temporary stop"
      with_negation: "no papers while we're in hospital please, back on the 9th"
      negated: "house sitter reads it so don't suspend | no vacation stop needed"
    missed_paper:
      aliases: "no_delivery | redeliver"
      description: "report a paper that was not delivered"
      messages: "empty doormat this morning | where's sunday's | paperboy skipped us"
      with_negation: "today's didn't come"
      negated: "it wasn't missed, it was in the hedge"
    digital_only:
      aliases: "switch_online | drop_print"
      description: "switch from print to digital"
      messages: "app only from now | move me online | swap to e-edition"
      with_negation: "I don't need the physical copy, just the website"
      negated: "I like newsprint, don't move me to digital | online only is not for me"
    letter:
      aliases: "write_to_editor | submit_letter"
      description: "send a letter to the editor for publication"
      messages: "I'd like to reply to tuesday's column in print | for the letters page | dear editor, please publish this"
      with_negation: "I don't agree with your leader and want my view printed"
      negated: "this is not for publication | don't print my letter"
  out_of_scope: "cancel the window cleaner | keep the change | printer paper | digital watch | suspend a pupil | crossword answer 4 down | place a classified ad | fake news | sun"
saas_billing:
  intents:
    add_seats:
      aliases: "more_users | buy_licenses"
      description: "add user seats to the plan"
      messages: "5 more licences | hired three people, need room for them | bump to 40 users"
      with_negation: "no seats left for the intern"
      negated: "don't add seats, we'll reuse old ones | I didn't authorize extra licenses"
    remove_seats:
      aliases: "fewer_users | reduce"
      description: "remove user seats from the plan"
      messages: "cut us to 10 | paying for 8 empty seats, trim | reduce licences"
      with_negation: "we don't need this many users"
      negated: "don't remove the spare seats, we're hiring | no reduction"
    switch_annual:
      aliases: "yearly | annual_billing"
      description: "switch to yearly billing"
      messages: "bill us once a year | take the 12 month discount | go anual"
      with_negation: "not monthly any more, yearly"
      negated: "we can't commit, do not switch us to annual | I was only asking, no yearly plan"
    extend_trial:
      aliases: "longer_trial | more_days"
      description: "get a longer free trial"
      messages: "another week to evaluate? | trial ends tmrw, need more | extend pls"
      with_negation: "we haven't had time to test it"
      negated: "seen enough, no need to extend the trial | don't prolong it"
    get_invoice:
      aliases: "receipt | invoice_copy"
      description: "get a copy of an invoice"
      messages: "march receipt for accounts | pdf of last bill | download invoices"
      with_negation: "finance never got the invoice"
      negated: "stop resending the invoice | I have the receipt, don't need another"
    delete_workspace:
      aliases: "destroy | erase_org"
      description: "permanently delete the workspace"
      messages: "tear down our whole org | erase the workspace and all data | delete everything, company closed"
      with_negation: "we don't want any trace of our workspace left"
      negated: "Payment is late because of our accountant; please do not delete the workspace in the meantime. | nobody here asked for deletion"
  out_of_scope: "remove seats from my van | annual rainfall | jury trial | delete a row | rename the workspace | soc2 report | api rate limit | hmm pricey | org"
charity_supporters:
  intents:
    donate_once:
      aliases: "give | one_off"
      description: "make a single donation"
      messages: "25 for the flood appeal | I'd like to give something today | one time gift"
      with_negation: "not monthly, just this once"
      negated: "I can't donate right now | don't take a donation, I only had a question"
    donate_monthly:
      aliases: "regular_gift | recurring"
      description: "start a monthly donation"
      messages: "10 every month | become a regular giver | set up recurring"
      with_negation: "I don't want to have to remember, take it each month"
      negated: "I never agreed to a monthly gift | please don't make it recurring"
    increase_gift:
      aliases: "give_more | raise_amount"
      description: "increase a regular donation"
      messages: "put mine up to 20 | double what I give | can afford a bit more now"
      with_negation: "5 doesn't seem enough, make it 8"
      negated: "I won't be increasing it | your caller pushed me to raise it and the answer's no"
    stop_gift:
      aliases: "cancel_donation | end_giving"
      description: "stop a regular donation"
      messages: "end my monthly gift | lost my job, have to stop | cancel donaton"
      with_negation: "I can't keep giving"
      negated: "fewer letters, but don't stop my donation | I'm not cancelling my gift"
    tax_receipt:
      aliases: "receipt | giving_statement"
      description: "get a receipt for donations"
      messages: "statement of what I gave last year | receipt for my accountant | proof of donation"
      with_negation: "I didn't get a receipt"
      negated: "save the stamp, no receipt | don't bother with a statement"
    fundraise:
      aliases: "sponsored_event | raise_money"
      description: "start a fundraiser"
      messages: "shaving my head for you | want to do a bake sale | set up sponsor page"
      with_negation: "instead of presents I'd like a collection page, never made one"
      negated: "I'm not up for fundraising | don't create a page"
  out_of_scope: "birthday gift ideas | donate my hair to a wig maker | increase the volume | monthly horoscope | what does your ceo earn | I need help from your charity | shop opening hours | god bless | gift"
wine_club:
  intents:
    ship_now:
      aliases: "send_early | dispatch_case"
      description: "have the next case sent straight away"
      messages: "rack's empty, send it now | bring my case forward | ship today"
      with_negation: "don't wait till the 1st, send it"
      negated: "heatwave here, don't ship yet | I didn't ask for it early"
    delay_case:
      aliases: "postpone | push_back"
      description: "delay the next case"
      messages: "push it back a month | still working through the last, later please | postpone"
      with_negation: "not this month, send it in april"
      negated: "please don't delay it, we have guests | no need to postpone"
    reds_only:
      aliases: "all_red | red_case"
      description: "switch to red wines only"
      messages: "just reds | make it all red | swap the whites for reds from now"
      with_negation: "we don't drink white, red only"
      negated: "don't make it all red | I never chose reds only"
    corked:
      aliases: "faulty_bottle | bad_wine"
      description: "report a faulty bottle"
      messages: "the rioja smells of wet cardboard | one was vinegar | corked bottle"
      with_negation: "that merlot wasn't drinkable, it's off"
      negated: "it's not corked, it just needed air"
    gift_membership:
      aliases: "gift | buy_for_friend"
      description: "buy a membership for someone else"
      messages: "3 months for my dad | present for a colleague | gift sub"
      with_negation: "it's not for me, it's for my sister"
      negated: "he's quit drinking so no gift membership | scrap the gift idea"
    tasting:
      aliases: "event | book_tasting"
      description: "book a place at a tasting"
      messages: "two for the burgundy evening | sign us up to taste | next tasting, count me in"
      with_negation: "never been to a tasting, book me on"
      negated: "we can't come so don't book the tasting | tastings aren't my thing"
  out_of_scope: "cruise ship jobs | phone case | train delay | cork flooring | hangover cure | buy a vineyard | recycle the bottles? | hic | 2019"
vpn_service:
  intents:
    connect:
      aliases: "vpn_on | start"
      description: "connect to the VPN"
      messages: "tunnel up | protect me, I'm on cafe wifi | conect"
      with_negation: "I'm not protected, turn it on"
      negated: "don't connect on my home network | I don't want the vpn on right now"
    disconnect:
      aliases: "vpn_off | stop"
      description: "disconnect from the VPN"
      messages: "drop the tunnel | turn it off a sec | go direct"
      with_negation: "I don't need it any more today, switch off"
      negated: "do not disconnect, I'm downloading | never drop the tunnel"
    change_location:
      aliases: "switch_server | country"
      description: "connect through another country"
      messages: "put me in canada | different server | appear from japan"
      with_negation: "not germany, sweden"
      negated: "don't switch servers | stop changing my location"
    connection_failed:
      aliases: "cant_connect | error"
      description: "report that connecting fails"
      messages: "stuck on connecting forever | handshake timeout | fails on every server"
      with_negation: "it won't connect"
      negated: "it isn't failing any more"
    connection_status:
      aliases: "am_i_protected | status"
      description: "ask whether the VPN is connected"
      messages: "is it on | am i covered right now | vpn status"
      with_negation: "I can't tell if I'm connected"
    logging_policy:
      aliases: "privacy | what_is_logged"
      description: "ask what activity is recorded"
      messages: "do you keep my history | what do you store about me | logs policy"
      with_negation: "you don't record sites I visit, right"
      negated: "I'm not asking about logs"
  out_of_scope: "connect my headphones | disconnect the gas | capital of canada | logging in the amazon rainforest | student discount | change the app icon | antivirus too? | spooky | udp"
cloud_photo_backup:
  intents:
    backup_on:
      aliases: "enable_sync | auto_upload"
      description: "turn on automatic photo backup"
      messages: "save my camera roll automatically | sync on | start backing up"
      with_negation: "I don't want to lose pics if my phone dies, turn it on"
      negated: "I do not want my photos uploaded | don't enable backup"
    backup_off:
      aliases: "disable_sync | stop_upload"
      description: "turn off automatic photo backup"
      messages: "quit uploading my pictures | sync off | switch backup off"
      with_negation: "don't back up any more, turn it off"
      negated: "don't turn off backup | I didn't mean to disable syncing"
    free_space:
      aliases: "remove_local | clean_phone"
      description: "remove backed-up photos from the phone"
      messages: "phone's full, clear the ones already saved | free up space | delete local copies"
      with_negation: "no room on my phone, clear them off"
      negated: "don't remove anything from my phone | I'd rather not free up space that way"
    find_duplicates:
      aliases: "dedupe | duplicates"
      description: "find duplicate photos"
      messages: "I have everything twice | show the repeats | scan for dupes"
      with_negation: "don't delete, just show me the doubles"
      negated: "don't bother looking for duplicates"
    face_grouping:
      aliases: "recognize_faces | people"
      description: "group photos by who is in them"
      messages: "sort by person | turn on face matching | gather all the ones of mum"
      with_negation: "can't find pics of my son, group by face"
      negated: "I don't consent to face recognition | never scan faces"
    make_album:
      aliases: "new_album | collection"
      description: "create an album"
      messages: "put the wedding ones together | new album Summer | make collection from these"
      with_negation: "these aren't in an album, make one"
      negated: "stop making albums for me | I wasn't asking for an album"
  out_of_scope: "backup singer auditions | free parking space | duplicate a key | face cream | best album of 1997 | print on a mug | sharpen this shot | memories | img_2231"
water_cooler_supply:
  intents:
    order_bottles:
      aliases: "more_water | reorder"
      description: "order full water bottles"
      messages: "6 of the big ones | office is dry, send more | water order"
      with_negation: "we've no full ones left"
      negated: "we've a wall of them, don't send more | I haven't ordered any bottles"
    collect_empties:
      aliases: "empties | pickup"
      description: "have empty bottles collected"
      messages: "12 empties blocking the corridor | take the used ones | empties pickup"
      with_negation: "no delivery, only take the empties"
      negated: "leave the empties, we're using them for a project | don't collect today"
    sanitize:
      aliases: "clean_cooler | service"
      description: "have a cooler sanitized"
      messages: "green slime in the tap | six month clean is due | disinfect it"
      with_negation: "it's not been cleaned since we got it"
      negated: "it was sanitised last week, don't | no service visit please"
    leaking:
      aliases: "leak | dripping"
      description: "report a leaking cooler"
      messages: "puddle under the machine | tap drips all day | carpet soaked"
      with_negation: "it won't stop dripping"
      negated: "it isn't leaking, someone spilled"
    add_cooler:
      aliases: "second_unit | install"
      description: "get another cooler"
      messages: "one for upstairs too | need a second machine | extra unit in the warehouse"
      with_negation: "one isn't enough for 60 people"
      negated: "we've decided not to get another cooler | don't install a second"
    remove_cooler:
      aliases: "take_away | uninstall"
      description: "have a cooler taken away"
      messages: "come get the one in reception | closing that floor, remove the unit | take it back"
      with_negation: "we don't use the cooler in the annex now"
      negated: "don't take our cooler! | whoever asked for removal was wrong"
  out_of_scope: "baby bottles | cpu cooler | sanitize html input | roof leaking | which spring is it from | coffee beans too? | office gossip | glug | 19l"
streaming_video_account:
  intents:
    add_profile:
      aliases: "new_profile | add_viewer"
      description: "add a viewer profile"
      messages: "make one for grandma | my flatmate needs his own | new profile"
      with_negation: "my son doesn't have a profile, add him"
      negated: "don't make another profile | he can use mine, no new one"
    delete_profile:
      aliases: "remove_profile | remove_viewer"
      description: "delete a viewer profile"
      messages: "get my ex's profile off | remove Guest | delete the old one"
      with_negation: "nobody uses Tom's now, bin it"
      negated: "don't delete hers, she's only at uni | I didn't want any profile removed"
    parental_lock:
      aliases: "kids_mode | age_limit"
      description: "restrict what children can watch"
      messages: "cap it at PG for the twins | pin on adult stuff | kid mode on"
      with_negation: "I don't want her seeing 18s"
      negated: "he's 19, no restrictions | don't put a parental lock on"
    clear_history:
      aliases: "wipe_history | forget_viewing"
      description: "erase the viewing history"
      messages: "wipe what I've watched | clear continue watching | erase histroy"
      with_negation: "I don't want anyone seeing what I watched, clear it"
      negated: "don't clear my history, I'll lose my episode | no wiping"
    remove_ads:
      aliases: "ad_free | premium"
      description: "move to the plan without adverts"
      messages: "I'll pay to lose the commercials | go ad free | premium pls"
      with_negation: "I can't stand the ads, upgrade me"
      negated: "ads are fine, don't upgrade me | I'm not paying for ad-free"
    playback_error:
      aliases: "wont_play | buffering"
      description: "report that a video fails to play"
      messages: "black screen with sound | error 5003 on the tv | freezes every minute"
      with_negation: "nothing will play"
      negated: "playback isn't the trouble"
  out_of_scope: "profile of a serial killer | clear my throat | history homework | place an ad | delete my tweet | pitch you a show | subtitles are too small | one more episode | 4k"
privacy_office:
  intents:
    access_request:
      aliases: "my_data | subject_access"
      description: "get a copy of one's personal data"
      messages: "send me everything you hold on me | SAR | what data do you have, I want a copy"
      with_negation: "don't erase it, I want to see it"
      negated: "this is not a subject access request | I've no need of a copy of my data"
    erase_data:
      aliases: "forget_me | erasure"
      description: "have one's personal data erased"
      messages: "right to be forgotten | wipe my details | remove me from all your systems"
      with_negation: "I don't want you holding anything about me"
      negated: "To be clear, I am not requesting erasure. | please don't delete my records, I need them for a dispute"
    rectify:
      aliases: "correct_data | fix_details"
      description: "have wrong personal data corrected"
      messages: "you have my birthday wrong | fix my surname | correct my record"
      with_negation: "that isn't my middle name"
      negated: "details are right, don't change them | no correction required"
    marketing_opt_out:
      aliases: "unsubscribe | no_marketing"
      description: "stop marketing messages"
      messages: "stop the promo emails | opt out | enough with the offers"
      with_negation: "do not send me marketing | I never want another newsletter"
      negated: "don't unsubscribe me, I like the deals | I'm not opting out"
    marketing_opt_in:
      aliases: "subscribe | send_offers"
      description: "agree to receive marketing messages"
      messages: "put me on the offers list | yes to newsletters | opt me back in"
      with_negation: "I'm not getting the deals and I'd like to"
      negated: "I ticked that by accident, it's not an opt in"
    retention:
      aliases: "how_long_kept | retention_policy"
      description: "ask how long data is kept"
      messages: "when do you delete old records | retention period | how long do you store call recordings"
      with_negation: "you don't keep it forever do you"
  out_of_scope: "wheelchair access | pencil eraser | water retention | marketing degree | data entry jobs | send me my wife's data | privacy screen for laptop | whatever | gdpr lol"
pet_sitting_app:
  intents:
    book_walk:
      aliases: "walk | dog_walker"
      description: "book a dog walk"
      messages: "30 mins for Otis at noon | someone take her round the park | walker tmrw"
      with_negation: "I won't be home at lunch and he needs to go out"
      negated: "she's limping, no walk today | I'm home so don't send a walker"
    book_boarding:
      aliases: "overnight | boarding"
      description: "book an overnight stay at a sitter's home"
      messages: "host for my lab 3 nights | can he sleep over at Jen's | boarding next weekend"
      with_negation: "not a walk, he needs to stay the night somewhere"
      negated: "he's coming with us so no boarding | don't book the overnight"
    off_leash:
      aliases: "allow_off_lead | let_run"
      description: "allow a dog to be let off the lead"
      messages: "he can run free in the park | ok to unclip her | off lead is fine"
      with_negation: "he doesn't need the lead in the field"
      negated: "NEVER let her off the lead | no off leash, he bolts"
    tip:
      aliases: "gratuity | add_tip"
      description: "tip a sitter"
      messages: "give Jen an extra 5 | add 20% | little thank you for the walker"
      with_negation: "don't let me forget to tip, add 4"
      negated: "I tipped in cash so don't add one | no tip this time"
    photo_update:
      aliases: "send_pic | pupdate"
      description: "ask the sitter for a photo"
      messages: "pic of my boy pls | show me how she's doing | any snaps"
      with_negation: "haven't seen a photo today"
      negated: "no need for photos | don't bother her for a picture"
    repeat_weekly:
      aliases: "recurring | make_regular"
      description: "repeat a booking every week"
      messages: "same every tuesday | make it a regular thing | repeat weekly"
      with_negation: "I don't want to rebook each time"
      negated: "just the once, don't repeat it | not recurring"
  out_of_scope: "boarding school fees | walk me through excel | tip of the day | buy a leash | train him to sit | become a sitter | why does he eat grass | zoomies | pug"
tax_filing_software:
  intents:
    file_return:
      aliases: "efile | submit"
      description: "submit the tax return"
      messages: "all checked, send it in | e-file now | lodge my return"
      with_negation: "nothing else to add, file it"
      negated: "I'm still waiting on a form so please don't file yet | I was reviewing, not submitting"
    amend_return:
      aliases: "correct_return | amend"
      description: "correct a return that was already filed"
      messages: "left out some income on the one I sent | fix last year's | amendment"
      with_negation: "the return I filed isn't right"
      negated: "it's two dollars, I won't amend | don't touch last year's"
    return_rejected:
      aliases: "filing_failed | rejection"
      description: "get help with a return that was rejected"
      messages: "it bounced with code 507 | tax office kicked it back | efile failed"
      with_negation: "my return wasn't accepted"
      negated: "it wasn't rejected, I misread the email"
    filing_status:
      aliases: "was_it_received | track_return"
      description: "check whether a return was received"
      messages: "did it go through | have they got my return | accepted yet?"
      with_negation: "no confirmation so far, has it arrived"
    import_last_year:
      aliases: "carry_over | prefill"
      description: "copy in last year's details"
      messages: "pull in what I had before | prefill from 2025 | reuse old info"
      with_negation: "I don't want to retype everything"
      negated: "everything's changed so don't import | start blank, without last year's data"
    expert_review:
      aliases: "accountant | pro_check"
      description: "have an accountant check the return"
      messages: "can a pro look it over | add the expert check | want CPA review"
      with_negation: "I don't trust my numbers, get someone to check"
      negated: "I'm not paying for an expert | skip the review"
  out_of_scope: "return these shoes | nail file | first amendment | I got rejected by a date | import a csv of contacts | why are taxes so high | mac version | paperwork ugh | box 12"
bike_share:
  intents:
    unlock_bike:
      aliases: "start_ride | unlock"
      description: "unlock a bike and start a ride"
      messages: "release 4412 | I'll take this one | start ride"
      with_negation: "no one's using 88, unlock it for me"
      negated: "flat tyre, don't unlock that one | scanned by accident, I don't want a ride"
    end_ride:
      aliases: "finish | return_bike"
      description: "end a ride"
      messages: "docked, stop the clock | I'm done riding | finish trip"
      with_negation: "I'm not on it any more, end it"
      negated: "don't end my ride, I'm halfway | I didn't finish the trip"
    pause_ride:
      aliases: "hold_bike | short_stop"
      description: "lock the bike for a short stop without ending the ride"
      messages: "popping into a shop, hold it | pause 10 min | lock but keep it mine"
      with_negation: "don't end it, just pause"
      negated: "no pause, I'm carrying on | I don't need it held"
    report_damage:
      aliases: "broken_bike | fault"
      description: "report a damaged bike"
      messages: "chain's off on 3301 | saddle slashed | wobbly wheel"
      with_negation: "brakes don't work"
      negated: "the bike's not damaged, I had the stand down"
    overcharged:
      aliases: "wrong_fare | dispute_ride"
      description: "dispute the charge for a ride"
      messages: "billed 4 hours for ten minutes | 38 for one ride?? | fare is wrong"
      with_negation: "I didn't ride that long"
      negated: "I'm not disputing the fare | no overcharge, my mistake"
    find_dock:
      aliases: "nearest_station | free_dock"
      description: "find a station with a free dock"
      messages: "where can I leave it | nearest empty stand | docks by the museum"
      with_negation: "no spaces here, where else"
      negated: "don't need a dock, I can see one"
  out_of_scope: "unlock achievements | end of the world | battery overcharged | docking station for laptop | buy one of your bikes | teach me to cycle | helmet laws | wheee | 44"
