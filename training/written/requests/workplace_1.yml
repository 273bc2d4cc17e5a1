it_equipment_desk:
  intents:
    request_laptop:
      aliases: "new_laptop | hardware"
      description: "request a new laptop"
      messages: "mine's six years old, time for a new one | laptop for new starter monday | need macbook"
      with_negation: "I haven't been issued a computer yet"
      negated: "I don't need a new laptop, this one's fine. | My manager put in for a laptop for me but please don't order it."
    wipe_device:
      aliases: "remote_wipe | erase"
      description: "erase a device remotely"
      messages: "left it on a train, nuke it | remote erase my work phone | factory reset asset 2291"
      with_negation: "I won't get it back so clear the data off"
      negated: "Do not wipe it!! it's been handed in | I have files on there that aren't backed up, so no erasing"
    install_software:
      aliases: "install | get_app"
      description: "have software installed"
      messages: "push visio to my machine | can i get photoshop | instal zoom"
      with_negation: "I don't have admin rights and need git on here"
      negated: "never mind installing it, the web version works | please don't push that to my machine"
    uninstall_software:
      aliases: "remove_app | uninstall"
      description: "have software removed"
      messages: "take acrobat off | get this toolbar off my pc | remove old java"
      with_negation: "I never use CAD, free up the seat and remove it"
      negated: "dont uninstall it, I use it daily | I object to having it removed"
    install_failed:
      aliases: "setup_error | install_problem"
      description: "report that an installation failed"
      messages: "setup quits with 1603 | installer hangs halfway | it rolled back again"
      with_negation: "the install didn't complete"
      negated: "it didn't fail, just took ages"
    close_ticket:
      aliases: "resolved | close"
      description: "close a support ticket"
      messages: "all working, you can close it | mark 8812 solved | sorted now, shut the case"
      with_negation: "no longer a problem, close it off"
      negated: "It's NOT fixed, don't close the ticket | stop closing my tickets"
  out_of_scope: "baby wipes | install a dishwasher | close the blinds | can I buy my old laptop | stickers for the laptop | who runs IT | the coffee machine is leaking | typical | asset"
meeting_rooms:
  intents:
    reserve_room:
      aliases: "book | get_room"
      description: "reserve a meeting room"
      messages: "somewhere for 8 at 2 | grab Orion tomorrow 10-11 | need room now"
      with_negation: "we've nowhere to meet at 3"
      negated: "we'll do it over video so don't reserve a room | I'm not trying to book anything"
    release_room:
      aliases: "free_up | cancel_room"
      description: "give up a reserved room"
      messages: "free up my 4pm | meeting's off, give the room back | release orion"
      with_negation: "we won't be using it"
      negated: "We're on our way, don't release the room | I didn't give it up"
    extend:
      aliases: "more_time | overrun"
      description: "keep a room for longer"
      messages: "another 30 mins | we're overrunning | stretch it to 5"
      with_negation: "we're not finished, can we stay"
      negated: "no need to extend, wrapping up | don't add time"
    availability:
      aliases: "what_is_free | check_rooms"
      description: "see which rooms are free"
      messages: "anything empty on 3rd floor | is Vega taken at noon | free rooms"
      with_negation: "don't book, just tell me what's open"
    reserve_desk:
      aliases: "hot_desk | desk"
      description: "reserve a desk"
      messages: "seat by the window friday | hotdesk tmrw | I'm in on tuesday, save me a spot"
      with_negation: "not a room, just a desk"
      negated: "working from home so no desk for me | skip reserving a desk"
    av_fault:
      aliases: "screen_broken | report_av"
      description: "report faulty equipment in a room"
      messages: "projector is all purple | hdmi dead in Lyra | ceiling mic buzzing"
      with_negation: "screen says no signal"
      negated: "the screen isn't broken, wrong input"
  out_of_scope: "reserve a hotel room | release notes | extend my contract | buy a standing desk | rename the room | take minutes for us | why are rooms named after stars | ugh meetings | 3rd"
recruiting_pipeline:
  intents:
    advance:
      aliases: "next_stage | move_forward"
      description: "move a candidate to the next stage"
      messages: "put Chen through to onsite | she's a yes, next round | progress him"
      with_negation: "no concerns from me, move her on"
      negated: "Don't advance him until I've read the feedback. | I'm not saying move her forward"
    reject:
      aliases: "pass | decline_candidate"
      description: "turn a candidate down"
      messages: "send the thanks but no thanks | pass on this applicant | regret letter to Diaz"
      with_negation: "he's not right for us, let him know"
      negated: "don't reject her, I'm still thinking | hold the rejection emails"
    make_offer:
      aliases: "offer | hire"
      description: "send a job offer"
      messages: "let's hire her at 62k | get the offer letter out | extend offer to Paul"
      with_negation: "we can't lose him, offer today"
      negated: "budget's frozen, no offers | I'd hold back from sending the offer"
    schedule_interview:
      aliases: "interview | set_up_call"
      description: "arrange an interview"
      messages: "find an hour with the panel | phone screen for Amy thursday | set up intervew"
      with_negation: "we haven't spoken to her yet, get something in the diary"
      negated: "no more interviews this week please | I've met him already so don't schedule one"
    post_job:
      aliases: "open_role | advertise"
      description: "publish a job advert"
      messages: "put the analyst role live | advertise for a welder | open a req"
      with_negation: "the vacancy isn't on the boards yet, post it"
      negated: "it's confidential, do not post the job | we'll fill it without advertising"
    check_references:
      aliases: "references | referees"
      description: "contact a candidate's referees"
      messages: "take up her refs | ring his old boss | start reference checks"
      with_negation: "don't forget the references"
      negated: "she asked us not to contact her referees yet | leave the references for now"
  out_of_scope: "reject the call | special offers on toner | post a letter | reference this in APA | what's the candidate's religion | edit the job title | office party date | strong hire imo | round 2"
procurement_desk:
  intents:
    raise_po:
      aliases: "new_po | purchase_request"
      description: "create a purchase order"
      messages: "need a PO for 40 monitors | requisition safety boots | raise order to Acme 3200"
      with_negation: "vendor won't ship without a PO, make one"
      negated: "Please don't raise a PO, we're only getting quotes. | one exists already so no new PO"
    approve_po:
      aliases: "approve | sign_off"
      description: "approve a purchase order"
      messages: "ok 4471 | signed off, go | green light the toner order"
      with_negation: "no issues with it, approved"
      negated: "I have not approved that | don't sign it off till finance replies"
    reject_po:
      aliases: "deny | refuse"
      description: "refuse a purchase order"
      messages: "too pricey, bounce it | deny 4471 | send it back refused"
      with_negation: "we're not buying that, kick it back"
      negated: "I had a question, I wasn't rejecting it | don't deny it just yet"
    po_status:
      aliases: "track_po | where_is_po"
      description: "ask how far a purchase order has got"
      messages: "who's sitting on my request | has 4471 been approved | po status"
      with_negation: "why hasn't my order been signed"
    add_vendor:
      aliases: "new_supplier | onboard"
      description: "set up a new supplier"
      messages: "onboard Brightline Ltd | get this firm on the system | new vendor form"
      with_negation: "they aren't in the supplier list, add them"
      negated: "they failed vetting so don't set them up | we decided against onboarding them"
    goods_received:
      aliases: "receipt | confirm_delivery"
      description: "confirm that ordered goods arrived"
      messages: "all 40 came today | book in the delivery | GRN for 4471"
      with_negation: "nothing missing, mark it received"
      negated: "don't mark it as received, the pallet's not here | I can't confirm delivery"
  out_of_scope: "po box address | approve my friend request | raise my chair | hot dog vendor nearby | delete a supplier | negotiate a discount for me | company holiday party | per my last email | qty"
esignature_service:
  intents:
    send_for_signature:
      aliases: "request_signature | send"
      description: "send a document to be signed"
      messages: "get the NDA over to Kim to sign | route this for signatures | need his autograph on the lease"
      with_negation: "no more changes, send it out for signing"
      negated: "Wait, don't send it out, clause 4 is wrong | I'm not asking for signatures at this stage"
    sign:
      aliases: "add_my_signature | sign_now"
      description: "sign a document oneself"
      messages: "put my name to it | where do I sign, let's do it | apply my signature"
      with_negation: "I've no objections, I'll sign"
      negated: "I'm not signing that | never apply my signature without asking"
    void:
      aliases: "cancel_envelope | recall"
      description: "cancel a signature request"
      messages: "wrong version went out, recall it | void the envelope | kill that request"
      with_negation: "deal's not happening, pull the document"
      negated: "don't void it, they sign tomorrow | there's no call to cancel the request"
    remind_signer:
      aliases: "nudge | chase"
      description: "remind someone to sign"
      messages: "poke the landlord | resend to whoever's outstanding | chase Kim"
      with_negation: "he still hasn't signed, remind him"
      negated: "she's on leave so don't chase | enough reminders, no more"
    who_signed:
      aliases: "status | signing_progress"
      description: "see who has signed so far"
      messages: "has everyone signed | who are we waiting on | is the NDA complete"
      with_negation: "who hasn't signed"
    download_signed:
      aliases: "final_copy | download"
      description: "download the signed document"
      messages: "executed pdf please | copy with all signatures | save the completed contract"
      with_negation: "I don't have the final copy"
      negated: "no download needed, legal has it | I wasn't after the signed copy"
  out_of_scope: "what's my star sign | change my email signature | void pointer in c | remind me to buy milk | is this contract fair | translate the document | for sale sign printing | dotted line | initial"
invoicing_tool:
  intents:
    create_invoice:
      aliases: "new_invoice | bill_client"
      description: "create an invoice"
      messages: "bill Harper for 12 hours | draw up invoice 800 for the logo | new inv"
      with_negation: "I haven't billed them for march, do it"
      negated: "that job was a favour, don't invoice it | I'm not billing until it's delivered"
    send_invoice:
      aliases: "email_invoice | send"
      description: "send an invoice to the client"
      messages: "email 1042 to their accounts team | get it over to them | resend the bill"
      with_negation: "they never got it, send again"
      negated: "keep it as a draft, don't send | I took it round by hand so no need to email it"
    mark_paid:
      aliases: "paid | record_payment"
      description: "record that an invoice was paid"
      messages: "1042 settled in cash | money came in from Harper | tick it as paid"
      with_negation: "they don't owe on that one now, cheque cleared"
      negated: "it hasn't been paid so don't mark it | cheque bounced, do not record the payment"
    late_fee:
      aliases: "add_interest | penalty"
      description: "add a late fee to an invoice"
      messages: "slap 5% on for lateness | charge interest on 1030 | add overdue penalty"
      with_negation: "60 days and no payment, add the fee"
      negated: "they're good customers, no late fee | I'd rather not charge interest"
    write_off:
      aliases: "bad_debt | forgive"
      description: "write off an unpaid invoice"
      messages: "they went bust, write it off | bad debt 1011 | give up on that one"
      with_negation: "we'll never see that money, clear it from the books"
      negated: "I'm not writing off two grand | don't give up on it yet"
    list_unpaid:
      aliases: "outstanding | who_owes"
      description: "list unpaid invoices"
      messages: "who owes me | aged debtors | outstanding total"
      with_negation: "which clients haven't paid"
      negated: "I don't want to see the unpaid list, it's depressing"
  out_of_scope: "create a playlist cover | write off my car | Mark is off today | change the invoice font | what should my day rate be | file my vat return | send a fax | ka-ching | net 30"
office_badge_access:
  intents:
    grant_access:
      aliases: "add_door | give_access"
      description: "give a badge access to an area"
      messages: "add the server room to my badge | let Tia into floor 5 | need loading bay acess"
      with_negation: "I'm not cleared for the archive and need to be"
      negated: "Contractors are not to be given access to the vault. | I withdraw that, don't grant it"
    revoke_access:
      aliases: "remove_door | take_away"
      description: "take away a badge's access to an area"
      messages: "take the lab off Ben's card | he's moved teams, pull floor 5 | revoke roof access"
      with_negation: "she shouldn't be able to get into finance"
      negated: "don't revoke anything until his last day | I didn't ask for her access to be removed"
    badge_not_working:
      aliases: "badge_fault | reader_error"
      description: "report a badge that fails at a door"
      messages: "red light at every turnstile | card stopped scanning | reader just beeps at me"
      with_negation: "my pass doesn't open anything today"
      negated: "badge isn't faulty, I was using my bus pass"
    lost_badge:
      aliases: "deactivate_badge | missing_pass"
      description: "deactivate a lost badge"
      messages: "dropped my pass in town | lanyard stolen with my bag | kill my badge, it's gone"
      with_negation: "can't find my ID anywhere"
      negated: "it's only on my kitchen table, don't deactivate it | not lost, so leave it active"
    register_visitor:
      aliases: "guest | expect_visitor"
      description: "register an expected visitor"
      messages: "client coming at 11, Ms Okoro | put two auditors on reception's list | guest tomorrow"
      with_negation: "reception doesn't know my guest is coming, add him"
      negated: "they've postponed so don't register them | no visitors to add"
    new_photo:
      aliases: "retake_photo | update_picture"
      description: "change the photo on a badge"
      messages: "retake my mugshot | use this picture on my pass | new badge pic"
      with_negation: "I don't look like that any more"
      negated: "keep the old photo, I don't want it retaken | no new picture"
  out_of_scope: "research grant deadline | ms access database | scout badge sewing | lost my umbrella | what colour lanyards are there | fire drill time | visitor numbers for our website | beep | floor"
support_agent_console:
  intents:
    transfer_chat:
      aliases: "hand_over | reassign"
      description: "pass a conversation to another team"
      messages: "bounce this to billing | hand over to tier 2 | give it to someone in returns"
      with_negation: "this isn't my area, route it to tech"
      negated: "I'll handle it, don't transfer | customer begged not to be passed on again"
    goodwill_credit:
      aliases: "compensate | voucher"
      description: "give a customer a goodwill credit"
      messages: "give her 10 for the trouble | sorry voucher | comp a free month"
      with_negation: "he's not happy, add a credit"
      negated: "no compensation, he's had three already | I'm not authorising a voucher"
    merge_tickets:
      aliases: "combine | dedupe"
      description: "combine duplicate tickets"
      messages: "same guy same issue, join them | fold 88 into 85 | merge dupes"
      with_negation: "we don't need two tickets for this"
      negated: "they look alike but don't merge them | different customers, no combining"
    mark_spam:
      aliases: "junk | spam"
      description: "mark a ticket as spam"
      messages: "another seo pitch, junk it | spam | bin this crypto nonsense"
      with_negation: "not a real customer, flag as junk"
      negated: "that's not spam | do not junk her messages, she's a client"
    internal_note:
      aliases: "note | private_comment"
      description: "add a private note to a ticket"
      messages: "note for the team: called twice | jot that he's a VIP | private comment pls"
      with_negation: "add this where the customer can't see it"
      negated: "don't put that in the notes | off the record, no note"
    go_away:
      aliases: "set_unavailable | break"
      description: "stop receiving new conversations"
      messages: "going to lunch, set me away | take me out of the queue | status busy"
      with_negation: "no new chats for me for 15"
      negated: "don't set me away, I'm here | I'm not on break"
  out_of_scope: "transfer window rumours | spam fritters | merge lanes rule | highest note on a flute | print the ticket | what's my satisfaction score | new headset | customers eh | t2"
coworking_space:
  intents:
    day_pass:
      aliases: "drop_in | one_day"
      description: "buy a pass for one day"
      messages: "just today please | can I work there thursday as a one off | daypass"
      with_negation: "I don't want a membership, only a day"
      negated: "I won't need the day pass | don't charge me for a drop in, I didn't come"
    become_member:
      aliases: "join | monthly_plan"
      description: "start a monthly membership"
      messages: "sign me up monthly | I'll take the flex plan | want be member"
      with_negation: "can't work at home any more, I'm joining"
      negated: "I liked the tour but I'm not joining | no membership for now"
    private_office:
      aliases: "own_office | upgrade_office"
      description: "rent a private office"
      messages: "lockable room for 4 | we've outgrown hot desks | own office from june"
      with_negation: "we can't take calls in the open area, need our own room"
      negated: "we're not in the market for a private office | stop pitching the office, we don't want it"
    forward_mail:
      aliases: "send_post_on | mail_forwarding"
      description: "have post sent on to another address"
      messages: "send my letters to my home | post it all on weekly | forward that envelope"
      with_negation: "I won't be in for a month, mail it to me"
      negated: "don't forward it, I'm in tomorrow | no forwarding"
    scan_mail:
      aliases: "open_and_scan | digitize"
      description: "have post opened and scanned"
      messages: "open it and email me a pdf | scan the tax letter | what's it say, send a picture"
      with_negation: "don't post it on, just scan it"
      negated: "That one is private. Do not open or scan it. | I never agreed to scanning"
    shred_mail:
      aliases: "destroy | discard_post"
      description: "have post shredded"
      messages: "shred the junk | destroy anything from that catalogue | bin it securely"
      with_negation: "I don't need that letter, destroy it"
      negated: "for the love of god don't shred it | nothing of mine should be shredded"
  out_of_scope: "forward this email | virus scan | shredded cheese | mountain pass conditions | who is the guy at desk 9 | is there oat milk | invest in my startup | hustle | wifi"
union_helpdesk:
  intents:
    file_grievance:
      aliases: "grievance | formal_complaint"
      description: "file a formal grievance"
      messages: "I want to make it official against my supervisor | start a grievence | lodge a formal case about bullying"
      with_negation: "talking didn't work so let's file"
      negated: "I just need to vent, I'm not filing a grievance | please don't make this formal"
    request_rep:
      aliases: "steward | representation"
      description: "have a representative attend a meeting"
      messages: "disciplinary on monday, can someone come | need a steward with me | rep for hearing"
      with_negation: "I don't want to go in alone"
      negated: "I'll go without a rep | meeting's cancelled so don't send anyone"
    join_union:
      aliases: "join | sign_card"
      description: "become a member"
      messages: "where do I sign | make me a member | new here, want in"
      with_negation: "I'm not in the union yet and want to be"
      negated: "I'm not joining, only asking | don't enrol me"
    resign_membership:
      aliases: "leave | quit"
      description: "leave the union"
      messages: "end my membership | I resign from the union | count me out for good"
      with_negation: "I don't want to be a member now"
      negated: "I disagree with the deal but I'm not resigning | changing jobs, don't end my membership"
    hardship_fund:
      aliases: "strike_fund | financial_help"
      description: "apply for hardship money"
      messages: "three weeks out and rent's due | apply to strike fund | emergency grant"
      with_negation: "can't feed the kids during the walkout"
      negated: "others need the fund more, don't put me in | I'm not applying for hardship"
    ballot_info:
      aliases: "strike_vote | when_vote"
      description: "ask about a strike ballot"
      messages: "when does voting close | what are we balloting on | result of the strike vote"
      with_negation: "I don't understand the ballot question"
      negated: "I don't need ballot details"
  out_of_scope: "sql union syntax | rugby union score | file my nails | how many reps for biceps | buy a union hoodie | history of may day | change my branch | solidarity | local 12"
translation_agency:
  intents:
    translate_document:
      aliases: "new_job | translate"
      description: "order a translation"
      messages: "this contract into german | 12 pages portuguese to english | need my diploma translate"
      with_negation: "I can't read this deed, put it in English"
      negated: "don't start translating, the source is changing | we won't need it translated"
    certify:
      aliases: "sworn | stamp"
      description: "have a translation certified"
      messages: "needs the official stamp | sworn version for the court | add certification"
      with_negation: "they won't accept it without a seal"
      negated: "it's for personal use so no certification | needn't be sworn"
    proofread:
      aliases: "check_text | review"
      description: "have an existing text proofread"
      messages: "native check on my french | look over this for errors | proofing 3000 words"
      with_negation: "don't translate it, just check it"
      negated: "we'll skip proofreading | I didn't order a review"
    machine_translation:
      aliases: "mt | automatic"
      description: "use machine translation for a job"
      messages: "quick automatic version is fine | run it through MT | cheap machine draft"
      with_negation: "doesn't have to be perfect, use the machine"
      negated: "Under no circumstances use machine translation. | no AI on this one"
    job_status:
      aliases: "progress | when_ready"
      description: "ask when a job will be finished"
      messages: "how's the manual coming along | eta on job 55 | ready by friday?"
      with_negation: "we haven't had the files back"
      negated: "not chasing, take your time"
    revision:
      aliases: "redo | fix_translation"
      description: "have errors in a delivered translation fixed"
      messages: "page 2 uses the wrong term, redo | you mistranslated our slogan | please revise"
      with_negation: "that's not what the original says"
      negated: "no revisions, it reads well | don't redo it, we fixed it ourselves"
  out_of_scope: "certify me in scuba | revision timetable for exams | bulletproof vest | vending machine broke | teach me japanese | hardest language? | work as a freelancer for you | merci | pdf"
conference_registration:
  intents:
    register:
      aliases: "attend | get_pass"
      description: "register to attend"
      messages: "one full pass | I'm coming, sign me up | early bird regsitration"
      with_negation: "wouldn't miss it, put me down"
      negated: "don't register me until my boss okays it | I shan't be attending so no pass"
    transfer_pass:
      aliases: "substitute | change_attendee"
      description: "give a pass to a colleague"
      messages: "Jan's going in my place | put my ticket in her name | swap attendee"
      with_negation: "I can't go but my coworker can"
      negated: "I can come after all, don't transfer it | my pass isn't to be given to anyone"
    refund:
      aliases: "cancel_pass | money_back"
      description: "cancel a registration and get the money back"
      messages: "cancel and refund me | pull out and return the fee | want my 400 back"
      with_negation: "neither of us can attend, please refund"
      negated: "I'm not asking for a refund | don't cancel my registration"
    submit_talk:
      aliases: "cfp | propose_session"
      description: "propose a talk"
      messages: "I'd love to speak on caching | here's my abstract | pitch a workshop"
      with_negation: "I've never presented but have an idea for a session"
      negated: "I'm not proposing a talk this year | don't submit that abstract"
    share_details:
      aliases: "sponsor_opt_in | attendee_list"
      description: "let sponsors have one's contact details"
      messages: "sponsors can email me | opt me in to the exhibitor list | fine to pass on my info"
      with_negation: "I don't mind vendors getting in touch"
      negated: "do not share my details with sponsors | I never opted in to that"
    agenda:
      aliases: "schedule | programme"
      description: "see the programme"
      messages: "what's on after lunch | keynote time | day 2 lineup"
      with_negation: "I don't know which talks are when"
      negated: "I've got the agenda, don't resend"
  out_of_scope: "cash register paper | heat transfer equation | talk dirty | what's his hidden agenda | sponsor the event | will there be t-shirts | conference call dial in | see you there | hall b"
