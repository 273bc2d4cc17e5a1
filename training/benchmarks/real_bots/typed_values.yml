# Model-labelled: the values in unannotated_values.yml, as of `reference_time`, a Wednesday.
options: {timezone: UTC, reference_time: "2027-02-03T09:00:00"}
values:
  amount-of-money:
    {$75: 75, $100: 100, 30 dollars: 30, 250 euros: 250, "$1,500": 1500, twenty bucks: 20,
    $12.50: 12.5, £40: 40, $5: 5, five hundred dollars: 500, $300: 300, 80 dollars: 80, $200: 200,
    $45: 45, $25: 25, 75 dollars: 75, $90: 90, fifty dollars: 50, 40 euros: 40, "$2,000": 2000}
  time:
    tomorrow: "2027-02-04T00:00:00.000+00:00"
    Friday: "2027-02-05T00:00:00.000+00:00"
    March 3rd: "2027-03-03T00:00:00.000+00:00"
    next Monday: "2027-02-08T00:00:00.000+00:00"
    today: "2027-02-03T00:00:00.000+00:00"
    last week: "2027-01-25T00:00:00.000+00:00"
    yesterday: "2027-02-02T00:00:00.000+00:00"
    the last 3 months: {from: "2026-11-01T00:00:00.000+00:00", to: "2027-02-01T00:00:00.000+00:00"}
    December: "2026-12-01T00:00:00.000+00:00"
    this year: "2027-01-01T00:00:00.000+00:00"
    next Tuesday: "2027-02-09T00:00:00.000+00:00"
    June 5: "2027-06-05T00:00:00.000+00:00"
    the day after tomorrow: "2027-02-05T00:00:00.000+00:00"
    last quarter: "2026-10-01T00:00:00.000+00:00"
