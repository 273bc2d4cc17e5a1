climbing_wall:
  intents:
    induction:
      aliases: "intro | first_time"
      description: "book an introduction for beginners"
      messages: "first timer, show me the ropes | intro session sat | beginner induction"
      with_negation: "I've never climbed, where do I start"
      negated: "I have been climbing for ten years, so I really don't think I need to book the induction. | no intro for me"
    rent_shoes:
      aliases: "shoes | hire_gear"
      description: "rent climbing shoes"
      messages: "size 8s please | need hire shoes | shoe rental x2"
      with_negation: "I don't own any climbing shoes"
      negated: "bought my own so no rental | don't add shoes"
    find_partner:
      aliases: "belay_buddy | partner"
      description: "find someone to climb with"
      messages: "anyone to belay tuesdays | match me with a buddy | need partner"
      with_negation: "I've nobody to climb with"
      negated: "I'm not looking for a partner | don't put me on the buddy list"
    loose_hold:
      aliases: "spinner | report_hold"
      description: "report a loose hold"
      messages: "spinner on the blue in the cave | foothold wobbles | loose jug line 9"
      with_negation: "top hold isn't tight"
      negated: "it wasn't loose, I just slipped"
    punch_card:
      aliases: "ten_visits | multi_pass"
      description: "buy a card for ten visits"
      messages: "10 entry pass | new punch card | bundle of visits"
      with_negation: "no punches left, another please"
      negated: "moving away so I won't buy a card | don't sell me the ten pack"
  out_of_scope: "induction hob | business partner | brick wall quote | fruit punch | resole my shoes | height of everest | route setter job | send it | 6b"
laundromat_app:
  intents:
    reserve_washer:
      aliases: "hold_machine | reserve"
      description: "reserve a washing machine"
      messages: "save me the big one | hold a washer 10 min | reserve 4"
      with_negation: "don't let anyone take number 2, I'm coming"
      negated: "I was going to come down tonight but I won't, so there's no need to reserve a washer. | dont hold one"
    free_machines:
      aliases: "availability | is_it_busy"
      description: "see which machines are free"
      messages: "any dryers open | busy now? | whats free"
      with_negation: "they're not all taken are they"
    add_time:
      aliases: "more_drying | extend"
      description: "add time to a dryer"
      messages: "ten more on dryer 6 | still damp, keep going | add time"
      with_negation: "towels aren't dry yet"
      negated: "they'll shrink, no more time | don't extend it"
    money_back:
      aliases: "refund | ate_coins"
      description: "get money back for a failed cycle"
      messages: "paid and it just sat there | machine ate 4 quid | refund pls"
      with_negation: "it never spun, I want my money"
      negated: "it started eventually so no refund | I'm not asking for money back"
    notify_done:
      aliases: "alert | text_me"
      description: "be told when a cycle ends"
      messages: "ping me when 3 stops | text when done | alert me"
      with_negation: "I don't want to sit here, tell me when it ends"
      negated: "I'm right here, don't text | no alerts"
  out_of_scope: "nature reserve | hair dryer | free money | time in tokyo | iron my shirts | buy a machine | whose sock is this | spin | 6"
milk_round:
  intents:
    extra_pint:
      aliases: "add_milk | more"
      description: "add milk to the next delivery"
      messages: "two extra tomorrow | visitors, leave more | extra pint"
      with_negation: "one won't be enough friday"
      negated: "The grandchildren aren't coming now, so please don't leave the extra. | no additional milk"
    switch_oat:
      aliases: "oat | dairy_free"
      description: "switch to oat milk"
      messages: "oat from now on | going dairy free | swap to oat"
      with_negation: "I can't have cow's milk any more"
      negated: "I never asked for oat | don't switch us"
    end_round:
      aliases: "cancel | stop"
      description: "stop deliveries for good"
      messages: "take us off the round | finish our order | cancel milk"
      with_negation: "we don't want deliveries any more"
      negated: "price rise or not, we aren't cancelling | please don't stop coming"
    not_delivered:
      aliases: "missing | no_milk"
      description: "report a missed delivery"
      messages: "doorstep's bare | you missed us | where's my milk"
      with_negation: "nothing came today"
      negated: "you didn't miss us, it was behind the pot"
    doorstep_crate:
      aliases: "crate | holder"
      description: "order a bottle holder"
      messages: "a caddy for the step | bottle holder pls | crate with lid"
      with_negation: "don't want birds at it, send a holder"
      negated: "we've got one, no crate | don't send the holder"
  out_of_scope: "pint of lager | nintendo switch | round of golf | dog crate | cow names | is the float electric | milk allergy test | clink | semi"
picture_framer:
  intents:
    frame:
      aliases: "new_frame | framing"
      description: "have a picture framed"
      messages: "oak frame for a poster | frame my degree | got a print needs framing"
      with_negation: "it's not framed and I want it up"
      negated: "On reflection I prefer the canvas bare, so I won't have it framed. | don't frame it yet"
    reglaze:
      aliases: "new_glass | glass"
      description: "have broken glass replaced"
      messages: "fell and the glass smashed | new pane 40x50 | reglaze"
      with_negation: "not the frame, only the glass"
      negated: "keep the old glass, don't replace it | no reglazing"
    add_mount:
      aliases: "mat | mount"
      description: "add a card border"
      messages: "cream border round it | double mat | add mount"
      with_negation: "I don't want it touching the frame, add a border"
      negated: "without a mount | no mat please"
    trim:
      aliases: "cut_down | crop"
      description: "have a picture trimmed to fit"
      messages: "shave the edges to fit | cut it to A3 | trim margin"
      with_negation: "I don't mind you cutting the white off"
      negated: "it's a signed edition, do not trim | never cut it"
    ready:
      aliases: "status | collect"
      description: "ask whether an order is ready"
      messages: "is my map done | can i collect | ready yet"
      with_negation: "haven't heard, is it finished"
  out_of_scope: "frame rate | mount a drive | glass of water | beard trim | paint my portrait | is it an original | hang it for me | wonky | A2"
scout_group:
  intents:
    join:
      aliases: "enrol | sign_up"
      description: "enrol a child in the group"
      messages: "my 8 year old wants to be a cub | sign her up | join beavers"
      with_negation: "he isn't a member yet and would love to be"
      negated: "She's picked ballet instead, so don't enrol her. | we're not joining"
    hike_consent:
      aliases: "permission | consent"
      description: "give permission for a hike"
      messages: "Tom can do the night hike | permission given | yes to the walk"
      with_negation: "no objection to the hike"
      negated: "he's not allowed on the hike | I haven't given permission"
    order_uniform:
      aliases: "uniform | kit"
      description: "order a uniform"
      messages: "jumper age 9 | new necker | need uniform"
      with_negation: "his shirt doesn't fit now"
      negated: "got a hand-me-down, don't order | no uniform needed"
    badge_evidence:
      aliases: "badge | claim_badge"
      description: "claim a badge"
      messages: "she swam 50m, badge please | photos for his cook badge | claim badge"
      with_negation: "he finished it but hasn't had the badge"
      negated: "not finished, don't award it | we're not claiming yet"
    leave:
      aliases: "quit | withdraw"
      description: "take a child out of the group"
      messages: "he's stopping at easter | give her place away | we're leaving"
      with_negation: "she doesn't want to come any more"
      negated: "he's ill, not leaving | don't give his place away"
  out_of_scope: "talent scout | price hike | uniform distribution | blue badge parking | tie a bowline | buy cookies | hut roof fund | dib dib | tues"
repair_cafe:
  intents:
    bring_item:
      aliases: "book_repair | fix"
      description: "book an item in for mending"
      messages: "toaster's dead, can I bring it | slot for a lamp | fix my radio"
      with_negation: "my kettle won't boil"
      negated: "I hit it and it works, so I no longer need to book it in. | not bringing anything"
    volunteer:
      aliases: "help | fixer"
      description: "volunteer as a repairer"
      messages: "retired sparky, can help | I sew, need hands? | volunteer"
      with_negation: "I don't mind giving a saturday"
      negated: "I'm not volunteering | don't put me on the rota"
    next_event:
      aliases: "when | dates"
      description: "ask when the next event is"
      messages: "when are you on | next date | this month?"
      with_negation: "I don't know when you meet"
      negated: "I know the date, no need"
    order_part:
      aliases: "spare | part"
      description: "have a spare part ordered"
      messages: "get the belt for it | order the element | buy that switch"
      with_negation: "can't fix it without the fuse, order one"
      negated: "costs more than a new one, don't order it | no parts"
    recycle:
      aliases: "scrap | dispose"
      description: "have an item recycled"
      messages: "if it's dead, scrap it | recycle it for me | keep for spares"
      with_negation: "I don't want it back"
      negated: "even if it's beyond repair don't scrap it | it's not for recycling"
  out_of_scope: "fix my marriage | part of speech | event horizon | latte please | mend my roof | recycle bin icon | who funds you | bodge | fuse"
